import type { RouteRecordRaw } from 'vue-router'

export const progressRoutes: RouteRecordRaw[] = [
  { path: '/saves', component: () => import('./SavesScreen.vue') },
]
