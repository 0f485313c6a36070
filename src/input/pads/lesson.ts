import type { Pad } from './pad'
import { SETUP_STEPS, travelOf, type PadControl, type PadSetup, type SetupStep } from './setup'

/** How far an axis must go to be meant, and how near the middle it must be to count as resting there. */
const MEANT = 0.6
const MIDDLE = 0.25

/** The same for two pushes of one control, whatever rest was measured before each. */
const nameOf = (control: PadControl): string => JSON.stringify({ ...control, rest: 0 })

/** The "press left, press right, press jump, press pause" set-up. The first pad to answer is the one set up. */
export class Lesson {
  pad: Pad | null = null

  private readonly learnt: PadControl[] = []
  private readonly seen = new Map<Pad, { rests: number[]; down: string[] }>()

  /** What to press next, or undefined after the last. */
  get step(): SetupStep | undefined {
    return SETUP_STEPS[this.learnt.length]
  }

  /** Null until the last control is let go, so that it does not also press something on the next screen. */
  get setup(): PadSetup | null {
    const [left, right, jump, pause] = this.learnt
    if (!this.pad || !left || !right || !jump || !pause) return null
    return travelOf(this.pad, pause) < MIDDLE ? { left, right, jump, pause } : null
  }

  /** Call once a frame, after the pads are polled. */
  watch(pads: readonly Pad[]): void {
    for (const pad of pads) {
      const before = this.seen.get(pad)
      const rests = pad.axes.map(({ value }, index) =>
        Math.abs(value) < MIDDLE ? 0 : (before?.rests[index] ?? value),
      )
      const down = this.controlsDown(pad, rests)
      this.seen.set(pad, { rests, down: down.map(nameOf) })
      if (!before || !this.step || (this.pad && pad !== this.pad)) continue
      const taken = [...before.down, ...this.learnt.map(nameOf)]
      const control = down.find((control) => !taken.includes(nameOf(control)))
      if (!control) continue
      this.pad = pad
      this.learnt.push(control)
    }
  }

  private controlsDown(pad: Pad, rests: readonly number[]): PadControl[] {
    const buttons = pad.pressed.flatMap((down, button) => (down ? [{ button }] : []))
    const axes = pad.axes.flatMap((axis, index): PadControl[] => {
      if (axis.isHat) return axis.hatStep % 2 === 0 ? [{ hat: index, step: axis.hatStep }] : []
      const first = rests[index] ?? 0
      const toward = axis.value < 0 ? -1 : 1
      // A trigger may read 0 until touched: only its upper half counts, and its first fall to −1 is no press.
      const rest = Math.abs(first) > 0.9 ? 0 : first
      const mayBeWaking = toward < 0 && !axis.returned && this.learnt.length >= 2
      const control: PadControl = { axis: index, rest, toward }
      const pushed = Math.abs(axis.value - first) > MIDDLE && travelOf(pad, control) > MEANT
      return pushed && !mayBeWaking ? [control] : []
    })
    return [...buttons, ...axes]
  }
}
