import { Workbox } from 'workbox-window'

export interface ReleaseNews {
  /** Every file of the game is stored. */
  readonly offline: boolean
  /** Switches to a newer release than this page's; null while none is stored. */
  readonly takeUpdate: (() => void) | null
}

const CHECK_EVERY_MS = 15 * 60 * 1000

/**
 * Stores the game for offline play and watches for new releases. No page reloads unless its own player asks:
 * an update taken in another tab only shows here as news.
 */
export function followReleases(report: (news: ReleaseNews) => void): void {
  const { serviceWorker } = navigator
  let workbox: Workbox
  let registration: ServiceWorkerRegistration | undefined
  let served = serviceWorker.controller !== null
  let outdated = false

  function takeUpdate(): void {
    if (!registration?.waiting) return location.reload()
    registration.waiting.addEventListener('statechange', () => location.reload(), { once: true })
    workbox.messageSkipWaiting()
  }

  // Workbox's own events stop after the first update that it did not start, so the registration is read instead.
  function tell(): void {
    const offline = Boolean(registration?.active)
    registration?.installing?.addEventListener('statechange', tell)
    report({ offline, takeUpdate: outdated || (offline && registration?.waiting) ? takeUpdate : null })
  }

  async function register(): Promise<void> {
    workbox = new Workbox('./sw.js')
    registration = await workbox.register()
    registration?.addEventListener('updatefound', tell)
    tell()
  }

  /** With no release stored yet, it registers, which also restarts a first download that broke. */
  function check(): void {
    const checked = registration?.active ? workbox.update() : register()
    // It fails whenever there is no network, which is no news.
    checked.catch(() => {})
  }

  serviceWorker.addEventListener('controllerchange', () => {
    // A page's first worker brings the release that the page already has.
    outdated ||= served
    served = true
    tell()
  })
  serviceWorker.controller?.postMessage({ type: 'TIDY' })

  // Browsers look for a release only on a navigation, and an installed app may stay open for weeks.
  check()
  setInterval(check, CHECK_EVERY_MS)
  addEventListener('online', check)
  document.addEventListener('visibilitychange', () => document.hidden || check())
}
