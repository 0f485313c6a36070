const CONTROLS =
  ':is(button, a[href], input, textarea, select, summary, [tabindex]):not(:disabled, [tabindex="-1"])'
const NOT_TYPED = /^(range|checkbox|radio|file|button|submit)$/

const isShown = (element: Element): boolean =>
  element.getClientRects().length > 0 &&
  getComputedStyle(element).visibility === 'visible' &&
  !element.closest('[inert]')

const shownIn = (root: ParentNode, selector: string): HTMLElement[] =>
  [...root.querySelectorAll<HTMLElement>(selector)].filter(isShown)

export const shownScreens = (): HTMLElement[] => shownIn(document, '[data-screen]')

export const topScreen = (): HTMLElement | undefined => shownScreens().at(-1)

export const backButtonOf = (screen: HTMLElement): HTMLElement | undefined =>
  shownIn(screen, '[data-back]')[0]

/** In play there is no screen, and the button lies over the game. */
export const startButton = (): HTMLElement | undefined => shownIn(topScreen() ?? document, '[data-start]')[0]

/** What the focus can reach: a screen's controls, and those of the notices that float over it. */
export function controlsOf(screen: HTMLElement): HTMLElement[] {
  return [...new Set([...shownIn(screen, CONTROLS), ...shownIn(document, `[data-floating] ${CONTROLS}`)])]
}

export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && !NOT_TYPED.test(target.type))
  )
}

export function focusOn(control: HTMLElement): void {
  control.focus({ preventScroll: true })
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' })
}

function firstControlOf(screen: HTMLElement): HTMLElement | undefined {
  const controls = shownIn(screen, CONTROLS)
  return (
    shownIn(screen, '[data-autofocus]:not(:disabled)')[0] ??
    // Focusing a field would raise a phone's keyboard.
    controls.find((control) => !control.matches('[data-back]') && !isTextField(control)) ??
    controls[0]
  )
}

/** Where the focus last was on each screen, for when one that lay over it closes. */
const lastFocus = new WeakMap<Element, HTMLElement>()
/** The screen that has the focus, and the control that was given it without the player's asking. */
let current: HTMLElement | undefined
let given: HTMLElement | undefined

export const focusHasMoved = (): boolean => given === undefined

/** The focused control of a screen, if it has one that can still be used. */
export function focusedIn(screen: HTMLElement): HTMLElement | undefined {
  const focused = document.activeElement
  if (!(focused instanceof HTMLElement) || focused.matches(':disabled') || !isShown(focused)) return undefined
  return screen.contains(focused) || focused.closest('[data-floating]') ? focused : undefined
}

/** Gives the top screen the focus if it lacks it. */
export function settleFocus(): void {
  const screen = topScreen()
  const appeared = screen !== current
  current = screen
  if (!screen) return
  const focused = focusedIn(screen)
  // A screen that fills in late may bring a better first control than the one it had.
  const provisional = focused === given && !focused?.matches('[data-autofocus]')
  if (focused && !provisional && !(appeared && !screen.contains(focused))) return
  const last = lastFocus.get(screen)
  const control = appeared && last && controlsOf(screen).includes(last) ? last : firstControlOf(screen)
  if (!control || control === focused) return
  focusOn(control)
  given = appeared && control === last ? undefined : control
}

export function keepFocus(): void {
  new MutationObserver(settleFocus).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['hidden', 'disabled', 'inert', 'style', 'open', 'data-screen', 'data-autofocus'],
  })
  addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement)) return
    if (target !== given) given = undefined
    const screen = target.closest('[data-screen]')
    if (screen) lastFocus.set(screen, target)
  })
}

/** Tab is the browser's, except that it must not wander into a screen that lies underneath. */
export function keepTabOnTop(event: KeyboardEvent): void {
  const [, ...over] = shownScreens()
  const screen = over.at(-1)
  if (!screen) return
  event.preventDefault()
  focusNext(screen, event.shiftKey ? -1 : 1)
}

/** Steps through a screen's controls in the document's order, and round again. */
export function focusNext(screen: HTMLElement, by: number): void {
  const controls = controlsOf(screen)
  const at = controls.findIndex((control) => control === document.activeElement)
  const next = controls.at((at + by) % controls.length)
  if (next) focusOn(next)
}
