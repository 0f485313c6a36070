import type { RouteRecordRaw } from 'vue-router'

export const sharingRoutes: RouteRecordRaw[] = [
  { path: '/level/:code(.*)?', component: () => import('./LevelLinkScreen.vue'), props: true },
  { path: '/race/:code(.*)?', component: () => import('./RaceLinkScreen.vue'), props: true },
  { path: '/open', component: () => import('./PasteScreen.vue') },
]
