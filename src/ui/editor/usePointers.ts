import { useEventListener } from '@vueuse/core'
import { shallowRef, type Ref, type ShallowRef } from 'vue'
import { cellAt, type Spot } from '../../editor/view'
import { Tile } from '../../level/legend'
import { tileAt } from '../../level/level'
import { useEditor } from './editor'

/** CSS pixels that a finger may wander before it is painting, and no longer the first half of a pinch. */
const SLOP = 10
const RIGHT_BUTTON = 2
const PIXELS_A_WHEEL_LINE = 32

const spotOf = ({ clientX: x, clientY: y }: MouseEvent): Spot => ({ x, y })
const distance = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y)
const midway = (a: Spot, b: Spot): Spot => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 })

/**
 * One finger paints; two pan and zoom. A second finger takes back what the first one painted, and nothing paints
 * again until all have lifted. Returns whether Space is making the mouse pan.
 */
export function usePointers(
  grid: Readonly<Ref<HTMLElement | null>>,
  hovering: ShallowRef<boolean>,
): Ref<boolean> {
  const { view, tool, shown, chooseTile, drag, press, moveTo, release, cancel } = useEditor()
  const down = new Map<number, Spot>()
  const grabbing = shallowRef(false)
  let doing: 'waiting' | 'painting' | 'panning' | null = null
  let landed: Spot = { x: 0, y: 0 }

  function begin(event: PointerEvent): typeof doing {
    const cell = cellAt(view.value, landed)
    moveTo(cell)
    if (event.button === RIGHT_BUTTON) press('eraser')
    else if (event.button !== 0 || tool.value === 'pan' || grabbing.value) return 'panning'
    else if (event.pointerType === 'touch') return 'waiting'
    else if (!event.altKey) press()
    else {
      const tile = tileAt(shown.value, cell.column, cell.row)
      if (tile !== Tile.air) chooseTile(tile)
    }
    return 'painting'
  }

  useEventListener(grid, 'pointerdown', (event) => {
    grid.value?.setPointerCapture(event.pointerId)
    down.set(event.pointerId, (landed = spotOf(event)))
    cancel()
    // The other finger of a pinch may have landed off the grid.
    doing = down.size > 1 || !event.isPrimary ? 'panning' : begin(event)
  })

  useEventListener(grid, 'pointermove', (event) => {
    const to = spotOf(event)
    const from = down.get(event.pointerId)
    hovering.value = event.pointerType !== 'touch'
    if (from) down.set(event.pointerId, to)
    else if (doing) return

    if (from && doing === 'panning') {
      const other = [...down.values()].find((spot) => spot !== to)
      if (!other) drag(from, to)
      else
        drag(
          midway(from, other),
          midway(to, other),
          (distance(to, other) || 1) / (distance(from, other) || 1),
        )
      return
    }
    if (doing === 'waiting') {
      if (distance(landed, to) < SLOP) return
      doing = 'painting'
      press()
    }
    moveTo(cellAt(view.value, to))
  })

  useEventListener(grid, ['pointerup', 'pointercancel'], (event) => {
    if (!down.delete(event.pointerId)) return
    if (event.type === 'pointercancel') cancel()
    else if (doing === 'waiting') press()
    release()
    if (down.size === 0) doing = null
  })

  useEventListener(grid, 'pointerleave', () => (hovering.value = false))
  // Left alone, Chromium takes a quick stroke for a fling, and swallows the next tap to stop it.
  useEventListener(grid, ['contextmenu', 'touchmove'], (event) => event.preventDefault(), { passive: false })

  useEventListener(
    grid,
    'wheel',
    (event) => {
      event.preventDefault()
      const at = spotOf(event)
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_WHEEL_LINE
      const [x, y] = [event.deltaX * unit, event.deltaY * unit]
      // A trackpad's pinch arrives as small turns of the wheel with Control held; a mouse's notch is about 100.
      if (event.ctrlKey || event.metaKey) drag(at, at, Math.exp(-Math.max(-20, Math.min(20, y)) / 100))
      else drag(at, event.shiftKey ? { x: at.x - x - y, y: at.y } : { x: at.x - x, y: at.y - y })
    },
    { passive: false },
  )

  useEventListener(
    ['keydown', 'keyup'],
    (event) => {
      if (event.code !== 'Space') return
      grabbing.value = event.type === 'keydown' && hovering.value
      if (grabbing.value) event.preventDefault()
    },
    { capture: true },
  )
  useEventListener('blur', () => (grabbing.value = false))
  return grabbing
}
