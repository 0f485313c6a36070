import { TILE } from '../level/level'
import { touchesRound } from './shapes'
import { sweepY } from './solids'
import type { Stage } from './stage'
import { draftOf, freshAttempt, type Draft, type Earned, type State } from './state'
import { emit, type Turn } from './turn'

/** Whether a hazard or the pit has the player. */
export function isHurt({ level, tuning, hazardsNear }: Stage, state: State): boolean {
  if (state.y > level.height * TILE) return true
  if (!tuning.hazardsHurt) return false
  for (const hazard of hazardsNear(state)) {
    const shape = hazard.shapeAt(state.clock)
    if (shape && touchesRound(state, shape, tuning.hazardMargin)) return true
  }
  return false
}

export function loseHeart(turn: Turn): void {
  const { state } = turn
  const { tuning } = turn.stage
  state.lives -= tuning.heartCost
  state.respawnIn = tuning.respawnTicks
  state.vx = state.vy = state.sliding = 0
  emit(turn, 'hit')
  if (state.lives <= 0) {
    state.status = 'lost'
    emit(turn, 'lost')
  }
}

/** The player back at the last checkpoint, with what they earned, in a world that starts its beat again. */
export function respawned(stage: Stage, earned: Earned): Draft {
  const state = draftOf({ ...earned, ...freshAttempt(earned.checkpoint) })
  state.onGround = sweepY(stage, state, state.y + 1) === state.y
  if (state.onGround) state.coyote = stage.tuning.coyoteTicks + 1
  return state
}
