import { createRouter, createWebHashHistory, type RouteLocationRaw } from 'vue-router'
import TitleScreen from './screens/TitleScreen.vue'

/** Screens that open over a paused game and leave it waiting. */
const settingsRoutes = [
  { path: '/settings', component: () => import('./screens/SettingsScreen.vue') },
  { path: '/assists', component: () => import('./screens/AssistsScreen.vue') },
  { path: '/saves', component: () => import('./progress/SavesScreen.vue') },
  { path: '/controls', component: () => import('./controls/screens/ControlsScreen.vue') },
  { path: '/controls/keys', component: () => import('./controls/screens/KeysScreen.vue') },
  { path: '/controls/pad', component: () => import('./controls/screens/PadScreen.vue') },
  { path: '/controls/touch', component: () => import('./controls/screens/TouchScreen.vue') },
].map((route) => ({ ...route, meta: { overPlay: true } }))

/** Routes live in the hash, so that any static host and any sub-path works. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: TitleScreen },
    { path: '/map', component: () => import('./map/MapScreen.vue') },
    { path: '/play/:id', component: () => import('./screens/CampaignScreen.vue'), props: true },
    { path: '/ending', component: () => import('./screens/EndingScreen.vue') },
    { path: '/catch', component: () => import('./screens/CatchScreen.vue') },
    { path: '/install', component: () => import('./release/InstallScreen.vue') },
    { path: '/editor/:id?', component: () => import('./editor/EditorScreen.vue'), props: true },
    { path: '/levels', component: () => import('./editor/MyLevelsScreen.vue') },
    { path: '/level/:code(.*)?', component: () => import('./sharing/LevelLinkScreen.vue'), props: true },
    { path: '/race/:code(.*)?', component: () => import('./sharing/RaceLinkScreen.vue'), props: true },
    { path: '/open', component: () => import('./sharing/PasteScreen.vue') },
    ...settingsRoutes,
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})

// The router starts listening only once its first screen has loaded, and would undo a change of address before that.
const followEarly = (): void => void router.replace(location.hash.slice(1) || '/')
addEventListener('hashchange', followEarly)
router.afterEach((_to, _from, failure) => failure || removeEventListener('hashchange', followEarly))

/** Back to the screen before this one, or to `fallback` when a link opened this one. */
export function goBack(fallback: RouteLocationRaw): void {
  if (router.options.history.state.back) router.back()
  else void router.replace(fallback)
}

/** To `path`, leaving this screen out of the history. */
export function goUpTo(path: string): void {
  if (router.options.history.state.back === path) router.back()
  else void router.replace(path)
}
