import type { Track } from '../../../replay/playback'
import type { State } from '../../../sim/state'
import { delayed, nearestTick } from './attempts'

/** Ticks. */
const LONGEST_WAIT = 240

/**
 * The solver's track, timed to lead a player who has just respawned. It waits where it passed the checkpoint until
 * the level's beat is as it met it. Where that would take long it sets off at once, and shows only the route.
 */
export function guideFrom(solver: Track, respawned: State, period: number): Track {
  const passed = nearestTick(solver, respawned)
  const wait = passed % period <= LONGEST_WAIT ? passed % period : 0
  const rest = solver.slice(2 * passed)
  const waiting = Array.from({ length: 2 * wait }, (_, index) => rest[index % 2]!)
  return delayed(waiting.concat(rest), respawned.tick)
}
