import type { RouteRecordRaw } from 'vue-router'

export const controlsRoutes: RouteRecordRaw[] = []
