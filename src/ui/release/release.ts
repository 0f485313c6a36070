import { shallowRef } from 'vue'
import { followInstallOffer } from '../../platform/install'
import type { ReleaseNews } from '../../platform/releases'

export const release = shallowRef<ReleaseNews>({ offline: false, takeUpdate: null })

/** Opens the browser's install dialog; null while the browser offers none. */
export const install = shallowRef<(() => void) | null>(null)

followInstallOffer((offer) => (install.value = offer))

/** Browsers have service workers only on HTTPS and on this device's own addresses. */
export async function storeForOffline(): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return
  const { followReleases } = await import('../../platform/releases')
  followReleases((news) => (release.value = news))
}
