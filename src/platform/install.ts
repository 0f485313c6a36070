interface InstallPrompt extends Event {
  prompt(): Promise<unknown>
}

/** Reports a function that opens the browser's install dialog whenever there is one to open, and null when not. */
export function followInstallOffer(report: (install: (() => void) | null) => void): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault()
    report(() => {
      // An offer can be taken only once. The browser makes a new one if the player declines.
      report(null)
      void (event as InstallPrompt).prompt()
    })
  })
  addEventListener('appinstalled', () => report(null))
}

/** iOS makes no offer: the player adds the page to the Home Screen. An iPad says that it is a Mac. */
export function installsByHand(): boolean {
  const ios =
    /iPhone|iPad|iPod/.test(navigator.userAgent) ||
    (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1)
  return ios && !matchMedia('(display-mode: standalone), (display-mode: fullscreen)').matches
}
