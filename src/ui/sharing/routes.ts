import type { RouteRecordRaw } from 'vue-router'

export const sharingRoutes: RouteRecordRaw[] = [
  { path: '/level/:code(.*)?', component: () => import('./LevelLinkScreen.vue'), props: true },
]
