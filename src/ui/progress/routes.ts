import type { RouteRecordRaw } from 'vue-router'

export const progressRoutes: RouteRecordRaw[] = []
