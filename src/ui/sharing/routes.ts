import type { RouteRecordRaw } from 'vue-router'

export const sharingRoutes: RouteRecordRaw[] = []
