import { JUMP, LEFT, RIGHT, type Input } from '../../sim/input'
import { game } from '../game'

const bits: Record<string, Input> = { ArrowLeft: LEFT, ArrowRight: RIGHT, Space: JUMP }
const keys = new Set<string>()
let held: Input = 0

addEventListener('keyup', (event) => keys.delete(event.code))
addEventListener('keydown', (event) => {
  keys.add(event.code)
  if (event.code === 'KeyR') game.restart()
  if (event.code === 'Escape') game[game.phase === 'paused' ? 'resume' : 'pause']()
})

/** Called once a frame, before its ticks. */
export function pollDevices(seconds: number): void {
  if (seconds >= 0) held = [...keys].reduce((sum, code) => sum | (bits[code] ?? 0), 0)
}

/** The last snapshot. */
export function heldInput(): Input {
  return held
}

/** Called once for each tick. */
export function takeInput(): Input {
  return held
}
