import { PLAYER } from './shapes'
import { sweepY } from './solids'
import type { Turn } from './turn'

/** Feet this close to a carrier's top are on it. */
const CONTACT = 0.01

/**
 * Lands the player on a carrier, or keeps them on it, and says whether it did. `fromY` is where this tick's fall began.
 * A carrier moves the player only through the same sweeps as their own movement: where a wall or a ceiling is in
 * the way, it goes on without them.
 */
export function ride({ stage, state }: Turn, fromY: number): boolean {
  let riding = false
  for (const carrier of stage.carriersNear(state)) {
    const now = carrier.cornerAt(state.clock)
    if (state.x >= now.x + carrier.width || state.x + PLAYER <= now.x) continue
    const heightBefore = carrier.cornerAt(state.clock - 1).y - PLAYER - fromY
    const y = now.y - PLAYER
    const cameDownOnIt = heightBefore > -CONTACT && state.y >= y
    const stayedOnIt = !riding && Math.abs(heightBefore) < CONTACT && state.vy > 0
    if (!(cameDownOnIt || stayedOnIt) || sweepY(stage, state, y) !== y) continue
    state.y = y
    state.drift = carrier.cornerAt(state.clock + 1).x - now.x
    riding = true
  }
  return riding
}
