import { buttonOf, laterWins, PAUSE, type Buttons, type Report } from './buttons'
import type { Box, Boxes } from './touchLayout'

/** How far outside its drawn edge a button still takes a thumb, in CSS pixels. */
const REACH = 120
/** Less for Pause, which nobody wants by accident. */
const PAUSE_REACH = 20

export function distanceTo(box: Box, x: number, y: number): number {
  return Math.hypot(
    Math.max(box.x - x, 0, x - box.x - box.width),
    Math.max(box.y - y, 0, y - box.y - box.height),
  )
}

function nearestButton(boxes: Boxes, x: number, y: number): Buttons {
  let nearest = 0
  let least = REACH
  for (const action of ['left', 'right', 'jump'] as const) {
    const distance = distanceTo(boxes[action], x, y)
    if (distance >= least) continue
    least = distance
    nearest = buttonOf[action]
  }
  return nearest
}

/** A finger stays with the element that it first touched, so each is hit-tested here as it moves. */
export class Fingers {
  /** By pointer id, in the order that they reached their buttons. */
  private readonly held = new Map<number, Buttons>()

  constructor(private readonly report: Report) {}

  get count(): number {
    return this.held.size
  }

  land(id: number, boxes: Boxes, x: number, y: number): void {
    this.hold(id, distanceTo(boxes.pause, x, y) < PAUSE_REACH ? PAUSE : nearestButton(boxes, x, y))
  }

  slide(id: number, boxes: Boxes, x: number, y: number): void {
    const held = this.held.get(id)
    if (held !== undefined && held !== PAUSE) this.hold(id, nearestButton(boxes, x, y))
  }

  hold(id: number, buttons: Buttons): void {
    if (this.held.get(id) === buttons) return
    this.held.delete(id)
    this.held.set(id, buttons)
    this.send()
  }

  /** Pause acts as its finger lifts, like any button that opens a screen. */
  lift(id: number): void {
    if (this.held.get(id) === PAUSE) this.send(PAUSE)
    if (this.held.delete(id)) this.send()
  }

  releaseAll(): void {
    this.held.clear()
    this.send()
  }

  private send(pause = 0): void {
    this.report(([...this.held.values()].reduce(laterWins, 0) & ~PAUSE) | pause)
  }
}
