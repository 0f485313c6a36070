import type { Input } from '../sim/input'

/** Two whole taps. More would play on after the player has stopped. */
const MOST_WAITING = 4

/** Keeps each change of the jump, or of the direction, until a tick has seen it. */
export class Latch {
  private shown: Input = 0
  private readonly waiting: Input[] = []

  set(value: Input): void {
    const { waiting } = this
    if (value === (waiting.at(-1) ?? this.shown)) return
    // The gap between letting go of one direction and pressing the other is not worth a tick.
    if (waiting.at(-1) === 0 && value !== (waiting.at(-2) ?? this.shown)) waiting.pop()
    waiting.push(value)
    if (waiting.length > MOST_WAITING) waiting.splice(0, 2)
  }

  take(): Input {
    return (this.shown = this.waiting.shift() ?? this.shown)
  }

  reset(value: Input): void {
    this.shown = 0
    this.waiting.length = 0
    this.set(value)
  }
}
