import type { Buttons } from '../buttons'

/** In seconds. */
const FIRST_WAIT = 0.38
const NEXT_WAIT = 0.09

/** Presses a held direction again and again. */
export class Repeat {
  private button: Buttons = 0
  private wait = 0

  /** Follows a fresh press; 0 stops. */
  follow(button: Buttons): void {
    this.button = button
    this.wait = FIRST_WAIT
  }

  /** The button to press again in this frame, or 0. */
  advance(seconds: number, held: Buttons): Buttons {
    this.button &= held
    // A stalled frame does not turn a short press into a long one.
    this.wait -= Math.min(seconds, NEXT_WAIT)
    if (this.wait > 0) return 0
    this.wait = NEXT_WAIT
    return this.button
  }
}
