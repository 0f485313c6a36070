import type { RouteRecordRaw } from 'vue-router'

export const controlsRoutes: RouteRecordRaw[] = [
  { path: '/controls', component: () => import('./screens/ControlsScreen.vue') },
  { path: '/controls/keys', component: () => import('./screens/KeysScreen.vue') },
  { path: '/controls/pad', component: () => import('./screens/PadScreen.vue') },
  { path: '/controls/touch', component: () => import('./screens/TouchScreen.vue') },
]
