import type { RouteRecordRaw } from 'vue-router'

export const editorRoutes: RouteRecordRaw[] = [
  { path: '/editor/:id?', component: () => import('./EditorScreen.vue'), props: true, meta: { busy: true } },
  { path: '/levels', component: () => import('./MyLevelsScreen.vue'), meta: { busy: true } },
]
