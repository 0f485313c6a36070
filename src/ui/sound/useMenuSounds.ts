import { useEventListener } from '@vueuse/core'
import type { Speaker } from '../../audio/speaker'

const within = (target: EventTarget | null, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null

/** Ticks for every screen's controls, heard from the window so that no screen has to ask for them. */
export function useMenuSounds(speaker: Speaker): void {
  const options = { capture: true, passive: true }
  let pointing = false

  function focused({ target, relatedTarget }: FocusEvent): void {
    // Only a move within a screen: a screen's first focus and a click's both follow a press, which has its own tick.
    const screen = within(target, '[data-screen]')
    if (!pointing && screen && screen === within(relatedTarget, '[data-screen]')) speaker.play('menu-focus')
  }
  function pressed({ target }: Event): void {
    if (within(target, '[data-screen] :is(button, a, summary)')) speaker.play('menu-press')
  }
  function slid({ target }: Event): void {
    if (within(target, '[type=range]')) speaker.play('menu-focus')
  }

  // A touch also moves the focus between a mousedown and a mouseup.
  useEventListener(['mousedown', 'mouseup'], ({ type }) => (pointing = type === 'mousedown'), options)
  useEventListener('focusin', focused, options)
  useEventListener('click', pressed, options)
  useEventListener('input', slid, options)
}
