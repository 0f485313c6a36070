import type { Quality } from './view'

/** Shares of the effects and of the device's resolution, from the best picture to the cheapest. */
export const steps = [
  { effects: 1, resolution: 1 },
  { effects: 0.4, resolution: 1 },
  { effects: 0.4, resolution: 0.75 },
  { effects: 0, resolution: 0.5 },
] as const

const chosen = { high: 0, medium: 2, low: 3 } as const

/** What is known of how the device keeps up. */
export interface Pace {
  readonly step: number
  /** Spells in a row that missed frames. */
  readonly badSpells: number
}

export const freshPace: Pace = { step: 0, badSpells: 0 }

/** Frames are judged in spells of this many seconds of play. */
const SPELL = 2
/** Bad spells in a row before leaving each step: effects go soon, resolution only after long. */
const PATIENCE = [2, 5, 4]
/** A steady 30 Hz is a battery saver's display, not a slow device. */
const SLOWEST_DISPLAY = 1 / 27

/** Whether over a quarter of these frames, given in seconds, came later than the display allows. */
export function missesFrames(frames: readonly number[]): boolean {
  const sorted = frames.toSorted((a, b) => a - b)
  const refresh = Math.max(1 / 60, sorted[Math.floor(sorted.length / 10)] ?? 0)
  const late = Math.min(1.5 * refresh, SLOWEST_DISPLAY)
  return (sorted[Math.floor(sorted.length * 0.75)] ?? 0) > late
}

/** The pace after one more spell. It never steps back up, so the picture cannot flicker between two steps. */
export function paceAfter({ step, badSpells }: Pace, frames: readonly number[]): Pace {
  if (!missesFrames(frames)) return { step, badSpells: 0 }
  return badSpells + 1 >= (PATIENCE[step] ?? Infinity)
    ? { step: step + 1, badSpells: 0 }
    : { step, badSpells: badSpells + 1 }
}

export function stepFor(quality: Quality, pace: Pace): (typeof steps)[number] {
  return steps[quality === 'auto' ? pace.step : chosen[quality]] ?? steps[0]
}

/** Canvas pixels to a CSS pixel below which the picture is too blurred to play by. */
const SOFTEST = 0.75

export function ratioAt(resolution: number, deviceRatio: number): number {
  return Math.max(deviceRatio * resolution, Math.min(deviceRatio, SOFTEST))
}

/** A frame this long, in seconds, is a stall (a tab switch, a level loading) and says nothing of the device. */
const STALL = 0.24

/** Gathers the frames of play into spells. */
export class PaceWatch {
  pace = freshPace
  private frames: number[] = []
  private seconds = 0

  count(seconds: number): void {
    if (seconds <= 0 || seconds >= STALL) return
    this.frames.push(seconds)
    this.seconds += seconds
    if (this.seconds < SPELL) return
    this.pace = paceAfter(this.pace, this.frames)
    this.frames.length = this.seconds = 0
  }
}
