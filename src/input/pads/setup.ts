import { BACK, CONFIRM, JUMP, PAUSE, type Buttons } from '../buttons'
import { leanOf } from './axis'
import type { Pad } from './pad'
import { readShape } from './shapes'
import { EAST, hatWays, NORTH, SOUTH, stickWays, WEST } from './ways'

/** One thing to press. An axis is pressed as it goes from `rest` toward −1 or 1. */
export type PadControl =
  | { readonly button: number }
  | { readonly hat: number; readonly step: number }
  | { readonly axis: number; readonly rest: number; readonly toward: -1 | 1 }

export const SETUP_STEPS = ['left', 'right', 'jump', 'pause'] as const
export type SetupStep = (typeof SETUP_STEPS)[number]

/** What a player showed the game, for a pad whose shape misleads it. */
export type PadSetup = Readonly<Record<SetupStep, PadControl>>

/** How far a control is pressed: 0 at rest and 1 at its end. */
export function travelOf(pad: Pad, control: PadControl): number {
  if ('button' in control) return pad.pressed[control.button] ? 1 : 0
  if ('axis' in control) {
    const value = pad.axes[control.axis]?.value ?? control.rest
    return Math.max(0, (value - control.rest) / (control.toward - control.rest))
  }
  const step = pad.axes[control.hat]?.hatStep ?? -1
  // The diagonals on either side count too.
  return step >= 0 && (step - control.step + 9) % 8 <= 2 ? 1 : 0
}

/** The set-up does not ask for up and down, which menus use. A hat or a stick has them next to its left. */
function readUpAndDown(pad: Pad, { left }: PadSetup): Buttons {
  if ('hat' in left) {
    const step = pad.axes[left.hat]?.hatStep ?? -1
    // Turned so that the player's left is the hat's.
    return step < 0 ? 0 : hatWays((step - left.step + 14) % 8) & (NORTH | SOUTH)
  }
  const down = 'axis' in left ? pad.axes[left.axis + 1] : undefined
  return down?.centred && !down.isHat ? stickWays(0, down.lean) : 0
}

/** Whether a pad that was set up has been seen to have an up and a down. */
export function hasUpAndDown(pad: Pad, { left }: PadSetup): boolean {
  return pad.standard || 'hat' in left || ('axis' in left && pad.axes[left.axis + 1]?.returned === true)
}

/** What a pad holds, going by its set-up. */
export function readSetup(pad: Pad, setup: PadSetup, deadZone: number): Buttons {
  const read = (control: PadControl, buttons: Buttons): Buttons =>
    leanOf(travelOf(pad, control), pad.held & buttons ? 1 : 0, deadZone) ? buttons : 0
  const held =
    read(setup.left, WEST) |
    read(setup.right, EAST) |
    read(setup.jump, JUMP | CONFIRM) |
    read(setup.pause, PAUSE)
  // Only when none of the four is held, so that a control which the set-up has taken does nothing else.
  if (held) return held
  return pad.standard ? readShape(pad) & (BACK | NORTH | SOUTH) : readUpAndDown(pad, setup)
}
