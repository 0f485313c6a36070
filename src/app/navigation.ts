import {
  createRouter,
  createWebHashHistory,
  type RouteLocationNormalized,
  type Router,
  type RouteRecordRaw,
} from 'vue-router'
import type { WordGroup } from '../content/messages/groups'
import type { GameServices } from './gameServices'
import type { Screens } from './screens'
import type { LoadingWords } from './words'

declare module 'vue-router' {
  interface RouteMeta {
    /** It opens over a paused game and leaves it waiting. */
    overPlay?: boolean
    /** The part of the catalogue that it needs, if not all. */
    words?: WordGroup
    /** Fetches what its screen needs into `props` before it opens. It may give a path to go to instead. */
    prepare?: (to: RouteLocationNormalized, services: GameServices) => Promise<string | undefined>
    props?: object
  }
}

export interface Navigation {
  readonly router: Router
  /** Back to the screen before this one, or to `fallback` when a link opened this one. */
  readonly goBack: (fallback: string) => void
  /** To `path`, leaving this screen out of the history. */
  readonly goUpTo: (path: string) => void
  /** To `path` in place of the game, and of any settings that are open over it. */
  readonly replaceGame: (path: string) => Promise<void>
}

/** What each entry of the history is marked with. The router's own count ignores addresses that were typed. */
interface Entry {
  readonly depth?: number
  /** The route that the game itself came here from. */
  readonly from?: string | null
}

const entry = (): Entry => history.state ?? {}

/** Routes live in the hash, so that any static host and any sub-path works. */
export function createNavigation(
  routes: readonly RouteRecordRaw[],
  screens: Screens,
  words: LoadingWords,
  services: GameServices,
): Navigation {
  let depth = entry().depth ?? 0
  let gameDepth = depth
  /** The game is moving through the history itself, or undoing a Back that closed something. */
  let moving: 'away' | 'returning' | null = null
  let typed = false

  // Before the router's own listener, which must not hear of a Back that only closes something.
  addEventListener('popstate', (event) => {
    const was = moving
    const close = screens.top.value?.close
    moving = null
    typed = event.state === null
    if (was === 'returning' && entry().depth === depth) return event.stopImmediatePropagation()
    if (was || !close || entry().depth !== depth - 1) return
    event.stopImmediatePropagation()
    moving = 'returning'
    history.forward()
    close()
  })

  const hash = createWebHashHistory()
  if (entry().depth === undefined) {
    const asked = hash.location
    hash.replace('/', { depth: 0 })
    // A page hears Back only between entries of its own, so a link gets the title beneath it.
    if (asked !== '/') hash.push(asked, { depth: (depth = 1) })
  }
  const router = createRouter({ history: hash, routes })

  // The router starts listening only once its first screen has loaded, and would undo a change of address before that.
  // `hashchange` comes a task late, by when it may have.
  const followEarly = (): void => void router.replace(location.hash.slice(1) || '/')
  addEventListener('popstate', followEarly)

  // Begun before the router asks for the screen's code, so that all of it downloads together.
  let preparing: Promise<[string | undefined, void]> | undefined
  router.beforeEach((to) => {
    preparing = Promise.all([to.meta.prepare?.(to, services), words.load(to.meta.words ?? 'all')])
  })
  router.beforeResolve(async () => (await preparing)?.[0])
  router.afterEach((to, from, failure) => {
    if (failure) return
    removeEventListener('popstate', followEarly)
    if (entry().depth === undefined)
      history.replaceState({ ...history.state, depth: depth + 1, from: typed ? null : from.path }, '')
    typed = false
    depth = entry().depth ?? 0
    if (!to.meta.overPlay) gameDepth = depth
  })

  function go(by: number): void {
    // A second press before the first has arrived would go twice as far.
    if (moving === 'away') return
    moving = 'away'
    router.go(by)
  }

  return {
    router,
    goBack: (fallback) => (entry().from ? go(-1) : void router.replace(fallback)),
    goUpTo: (path) => (entry().from === path ? go(-1) : void router.replace(path)),
    async replaceGame(path) {
      if (depth > gameDepth) {
        await new Promise<void>((arrived) => {
          const stop = router.afterEach(() => arrived(stop()))
          go(gameDepth - depth)
        })
      }
      await router.replace(path)
    },
  }
}
