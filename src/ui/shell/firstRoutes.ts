import type { RouteLocationNormalized, RouteRecordRaw, Router } from 'vue-router'
import TitleScreen from '../title/TitleScreen.vue'

/** The routes that come with the title. routes.ts has the others, and comes with a level's screens. */
export const firstRoutes: readonly RouteRecordRaw[] = [
  { path: '/', component: TitleScreen, meta: { words: 'title' } },
  {
    path: '/play/:id?',
    component: () => import('../play/CampaignScreen.vue'),
    props: ({ meta }) => meta.props,
    meta: {
      words: 'play',
      prepare: async (to, services) => (await import('../play/campaignRoute')).prepareCampaign(to, services),
    },
  },
]

/** Fetches the other routes. A navigation to one of them waits, and then starts again unless another has begun. */
export function addOtherRoutes(router: Router): void {
  let added: Promise<void> | undefined
  const add = (): Promise<void> =>
    (added ??= import('./routes').then(({ routes }) => {
      removeStandIn()
      for (const route of routes) router.addRoute(route)
    }))
  let latest: RouteLocationNormalized | undefined
  router.beforeEach((to) => void (latest = to))
  const removeStandIn = router.addRoute({
    path: '/:other(.*)',
    component: TitleScreen,
    meta: { words: 'title' },
    beforeEnter: (to) => add().then(() => to !== latest || to.fullPath),
  })
  // The title does not share its download with them.
  if (router.options.history.location === '/') void router.isReady().then(add)
  else void add()
}
