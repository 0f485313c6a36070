import { computed, shallowRef, type ComputedRef, type ShallowRef } from 'vue'
import {
  dragged,
  following,
  keptOnLevel,
  middleOf,
  openingView,
  type Pane,
  type Spot,
  type View,
} from '../../editor/view'
import type { Cell, Level } from '../../level/level'

export interface Camera {
  readonly view: ComputedRef<View>
  readonly pane: ShallowRef<Pane>
  drag(from: Spot, to: Spot, factor?: number): void
  zoomBy(factor: number): void
  follow(cell: Cell): void
  fit(cell: Cell): void
}

export function useCamera(level: ComputedRef<Level>, start: Cell): Camera {
  const pane = shallowRef<Pane>({ x: 0, y: 0, width: 1, height: 1 })
  // Until it is moved, the view fits itself to the window and to the level's size.
  const chosen = shallowRef<View | null>(null)
  const centre = shallowRef(start)
  const view = computed(() =>
    chosen.value
      ? keptOnLevel(chosen.value, level.value, pane.value)
      : openingView(level.value, pane.value, centre.value),
  )
  const drag = (from: Spot, to: Spot, factor = 1): void =>
    void (chosen.value = dragged(view.value, from, to, factor))
  return {
    view,
    pane,
    drag,
    zoomBy: (factor) => drag(middleOf(pane.value), middleOf(pane.value), factor),
    follow: (cell) => (chosen.value = following(view.value, pane.value, cell)),
    fit(cell) {
      centre.value = cell
      chosen.value = null
    },
  }
}
