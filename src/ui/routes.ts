import { createRouter, createWebHashHistory, type RouteLocationRaw } from 'vue-router'
import { controlsRoutes } from './controls/routes'
import { editorRoutes } from './editor/routes'
import { progressRoutes } from './progress/routes'
import TitleScreen from './screens/TitleScreen.vue'
import { sharingRoutes } from './sharing/routes'

/** Routes live in the hash, so that any static host and any sub-path works. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: TitleScreen },
    { path: '/play/:id', component: () => import('./screens/CampaignScreen.vue'), props: true },
    { path: '/catch', component: () => import('./screens/CatchScreen.vue') },
    ...controlsRoutes,
    ...progressRoutes,
    ...editorRoutes,
    ...sharingRoutes,
  ],
})

/** Back to the screen before this one, or to `fallback` when a link opened this one. */
export function goBack(fallback: RouteLocationRaw): void {
  if (router.options.history.state.back) router.back()
  else void router.replace(fallback)
}
