import { Tile } from '../level/legend'
import { cellsOf } from '../level/level'
import { isHurt, loseHeart, respawned } from './hearts'
import { directionOf, JUMP, type Input } from './input'
import { jump } from './jump'
import { fall, moveX, moveY, run } from './move'
import type { Outcome } from './outcome'
import { touchesBox } from './shapes'
import type { Stage } from './stage'
import { draftOf, type State } from './state'
import { emit, type Turn } from './turn'

export function startState(stage: Stage): State {
  const [start = { column: 0, row: 0 }] = cellsOf(stage.level, Tile.start)
  return respawned(stage, {
    tick: 0,
    status: 'playing',
    lives: stage.tuning.hearts,
    jumps: 0,
    jumpHeld: false,
    checkpoint: start,
    hasScrew: false,
    keys: 0,
    doorsOpen: false,
  })
}

/** One tick of the game. It changes none of its arguments, and the same arguments always give the same result. */
export function step(stage: Stage, previous: State, input: Input): Outcome<State> {
  if (previous.status !== 'playing') return { state: previous, events: [] }

  const state = draftOf(previous)
  const turn: Turn = { stage, state, events: [] }
  state.tick++
  state.clock++
  if (state.respawnIn > 0) return awaitRespawn(turn, input)

  const direction = directionOf(input)
  run(turn, direction)
  jump(turn, input)
  fall(turn, direction)
  moveX(turn)
  moveY(turn)

  if (isHurt(stage, state)) {
    loseHeart(turn)
    return turn
  }
  for (const sensor of stage.sensorsNear(state)) {
    if (touchesBox(state, sensor.reach)) sensor.touched(turn)
  }
  for (const ticked of stage.hooks.ticked) ticked(turn)
  return turn
}

function awaitRespawn(turn: Turn, input: Input): Outcome<State> {
  turn.state.jumpHeld = (input & JUMP) !== 0
  if (--turn.state.respawnIn > 0) return turn
  const back = { ...turn, state: respawned(turn.stage, turn.state) }
  emit(back, 'respawned')
  return back
}
