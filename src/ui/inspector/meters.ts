import type { State } from '../../sim/state'

/** Milliseconds over which rates are counted. */
const WINDOW = 1000

/** Counts frames and ticks against the wall clock, which unlike the loop's time is never clamped. */
export class RateMeter {
  frames = 0
  framesASecond = 0
  ticksASecond = 0
  private since: { now: number; frames: number } | undefined
  private lastTick: number | undefined
  private ticks = 0

  /** `tick` is the run's own count, which a restart sets back. */
  frame(now: number, tick: number): void {
    this.frames++
    const last = this.lastTick ?? tick
    this.ticks += tick < last ? tick : tick - last
    this.lastTick = tick
    this.since ??= { now, frames: this.frames }
    const elapsed = now - this.since.now
    if (elapsed < WINDOW) return
    this.framesASecond = Math.round(((this.frames - this.since.frames) * 1000) / elapsed)
    this.ticksASecond = Math.round((this.ticks * 1000) / elapsed)
    this.since = { now, frames: this.frames }
    this.ticks = 0
  }
}

export type Sample = Pick<State, 'tick' | 'vy' | 'onGround'>

/** Ticks across the plot. A held jump on the flat takes 41. */
export const TRACE_TICKS = 90

/** Adds a state to the trace of the present jump. A finished jump stays until the next one starts. */
export function traced(trace: readonly Sample[], { tick, vy, onGround }: Sample): readonly Sample[] {
  const last = trace.at(-1)
  const sample = { tick, vy, onGround }
  if (last && tick <= last.tick) return trace
  if (!last || last.onGround) return onGround ? trace : [sample]
  return [...trace.filter((earlier) => earlier.tick >= tick - TRACE_TICKS), sample]
}
