import { nearest, type Way } from '../../../input/menu/nearest'
import { controlsOf, focusOn } from './focus'

/** In CSS pixels. */
const SCROLL_STEP = 80

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect()

function scrolls(element: Element): boolean {
  return (
    element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY)
  )
}

function scrollerOf(element: Element | null): Element | null {
  return !element || scrolls(element) ? element : scrollerOf(element.parentElement)
}

function isInSight(control: Element): boolean {
  const scroller = scrollerOf(control.parentElement)
  return (
    !scroller || (boxOf(control).bottom > boxOf(scroller).top && boxOf(control).top < boxOf(scroller).bottom)
  )
}

/** Shows more of the text that lies past the last control. */
function scroll(scroller: Element | null | undefined, way: Way): void {
  if (scroller && (way === 'up' || way === 'down'))
    scroller.scrollTop += way === 'up' ? -SCROLL_STEP : SCROLL_STEP
}

/** Moves the focus the way that the screen is laid out. */
export function steer(screen: HTMLElement, from: HTMLElement, way: Way): void {
  const others = controlsOf(screen).filter((control) => control !== from)
  const scroller = scrollerOf(from.parentElement)
  const among = (controls: HTMLElement[]): HTMLElement | undefined =>
    nearest(boxOf(from), way, controls, boxOf)
  // What has scrolled out of sight comes first from inside its list, and last from outside it.
  const inside = scroller ? others.filter((control) => scroller.contains(control)) : []
  const next = among(inside) ?? among(others.filter(isInSight)) ?? among(others)
  if (!next) return scroll(scroller ?? [...screen.querySelectorAll('*')].find(scrolls), way)
  if (scroller && !scroller.contains(next) && way === 'up') scroller.scrollTop = 0
  focusOn(next)
}

export const isSlider = (control: HTMLElement): control is HTMLInputElement =>
  control instanceof HTMLInputElement && control.type === 'range'

export function slide(slider: HTMLInputElement, by: number): void {
  if (by < 0) slider.stepDown()
  else slider.stepUp()
  for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, { bubbles: true }))
}
