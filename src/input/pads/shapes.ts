import { BACK, CONFIRM, JUMP, PAUSE, RESTART, type Buttons } from '../buttons'
import type { Axis } from './axis'
import type { Pad } from './pad'
import { EAST, hatWays, NORTH, SOUTH, stickWays, WEST } from './ways'

const FACE = JUMP | CONFIRM

/** What each button does, by its index. */
const STANDARD = [FACE, JUMP | BACK, FACE, FACE, 0, 0, 0, 0, RESTART, PAUSE, 0, 0, NORTH, SOUTH, WEST, EAST]
/** The bottom face button may be 0, 1 or 2, so none goes back; Start may be 7, 9 or 11. */
const UNMAPPED = [FACE, FACE, FACE, FACE, 0, 0, 0, PAUSE, 0, PAUSE, 0, PAUSE]
/** A pad that reports 15 buttons or more leaves a gap among its face buttons, which then reach index 4. */
const UNMAPPED_LONG = UNMAPPED.with(4, FACE)

function readButtons({ pressed }: Pad, meanings: readonly Buttons[]): Buttons {
  let held = 0
  for (let index = 0; index < meanings.length; index++) if (pressed[index]) held |= meanings[index] ?? 0
  return held
}

const leanOnceCentred = (axis: Axis | undefined): number => (axis?.centred ? axis.lean : 0)

/** The last two axes are a d-pad on some pads, and triggers, which may read 0 until touched, on others. */
function readLastTwo({ axes, pressed }: Pad): Buttons {
  const across = axes.at(-2)
  const down = axes.at(-1)
  if (axes.length < 4 || !across || !down || across.analogue || down.analogue) return 0
  if (!across.returned && !down.returned) {
    if (across.lean < 0 && down.lean < 0) return 0
    // With eight axes the triggers lie further in, and with twelve buttons the d-pad can be nowhere else.
    const mayBeTriggers = axes.length < 8 && pressed.length > 12
    // An odd axis out is likely a hat that has not been used yet.
    if (mayBeTriggers && (axes.length % 2 === 1 || across.sprang || down.sprang)) return 0
  }
  return stickWays(leanOnceCentred(across), leanOnceCentred(down))
}

function readUnmappedAxes(pad: Pad): Buttons {
  let hats = 0
  let hasHat = false
  let across: Axis | undefined
  let down: Axis | undefined
  for (const axis of pad.axes) {
    if (axis.isHat) {
      hasHat = true
      hats |= hatWays(axis.hatStep)
    } else if (across) down ??= axis
    else across = axis
  }
  return stickWays(leanOnceCentred(across), leanOnceCentred(down)) | (hasHat ? hats : readLastTwo(pad))
}

/** What a pad holds, going by its shape alone. */
export function readShape(pad: Pad): Buttons {
  const { axes, pressed } = pad
  if (pad.standard) return readButtons(pad, STANDARD) | stickWays(axes[0]?.lean ?? 0, axes[1]?.lean ?? 0)
  // Headsets and keyboards appear as pads with no axes.
  if (axes.length === 0) return 0
  return readButtons(pad, pressed.length < 15 ? UNMAPPED : UNMAPPED_LONG) | readUnmappedAxes(pad)
}
