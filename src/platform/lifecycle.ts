/** Calls back when the player's attention leaves: the window loses focus, or the tab is hidden. */
export function onLookingAway(callback: () => void): void {
  addEventListener('blur', callback)
  addEventListener('pagehide', callback)
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) callback()
  })
}

/** Calls back on any error that nothing caught. */
export function onUncaughtError(callback: () => void): void {
  addEventListener('unhandledrejection', callback)
  // An `error` event with no error is only the browser's remark, such as that a ResizeObserver ran late.
  addEventListener('error', (event) => event.error && callback())
}
