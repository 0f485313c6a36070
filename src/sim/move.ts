import { TILE } from '../level/level'
import { ride } from './ride'
import { PLAYER } from './shapes'
import { colliderAt, firstCell, isFloor, lastCell, sweepX, sweepY, wallBeside } from './solids'
import { emit, type Turn } from './turn'

/** Sums such as 4 × 0.85 miss their mark in the last digit; closer than this counts as there. */
const ROUNDING = 1e-9

/** Speeds up toward the held direction, or slows to a stop. */
export function run({ stage: { tuning }, state }: Turn, direction: number): void {
  const target = (state.kick === 0 ? direction : Math.sign(state.kick)) * tuning.runSpeed
  const rate = state.onGround ? tuning.groundAcceleration : tuning.airAcceleration
  const gap = target - state.vx
  state.vx = Math.abs(gap) <= rate + ROUNDING ? target : state.vx + Math.sign(gap) * rate
  state.kick -= Math.sign(state.kick)
}

/** Gravity, with a lower top speed while pushing into a wall. */
export function fall({ stage, state }: Turn, direction: number): void {
  const { tuning } = stage
  const onWall =
    !state.onGround && direction !== 0 && state.kick === 0 && wallBeside(stage, state, direction, ROUNDING)
  state.vy = Math.min(state.vy + tuning.gravity, onWall ? tuning.wallSlideSpeed : tuning.fallSpeed)
  state.sliding = onWall && state.vy > 0 ? direction : 0
  state.wallCoyote =
    state.sliding === 0 ? state.wallCoyote - Math.sign(state.wallCoyote) : direction * tuning.coyoteTicks
}

export function moveX({ stage, state }: Turn): void {
  const target = state.x + state.vx + state.drift
  const x = sweepX(stage, state, target)
  if ((target - x) * state.vx > 0) state.vx = state.kick = 0
  state.x = x
  state.drift = 0
}

export function moveY(turn: Turn): void {
  const { stage, state } = turn
  const from = state.y
  const target = from + state.vy
  const wasOnGround = state.onGround

  if (state.vy < 0 && sweepY(stage, state, target) !== target) slideRoundCorner(turn, target)
  state.y = sweepY(stage, state, target)
  state.onGround = state.y < target
  if (state.y > target) {
    state.vy = 0
    emit(turn, 'bumped')
  }
  if (ride(turn, from)) state.onGround = true
  else if (state.onGround) standOnTiles(turn)

  if (state.onGround) {
    state.vy = state.sliding = state.wallCoyote = state.kick = 0
    state.airJump = false
    // One more than the window: the tick that leaves the ledge counts down too.
    state.coyote = stage.tuning.coyoteTicks + 1
    if (!wasOnGround) emit(turn, 'landed')
  } else {
    state.coyote = Math.max(0, state.coyote - 1)
  }
}

/** Moves a head that only clips a corner out from under it. */
function slideRoundCorner({ stage, state }: Turn, targetY: number): void {
  const from = state.x
  const pastLeftCell = (firstCell(from) + 1) * TILE
  const beforeRightCell = lastCell(from) * TILE - PLAYER
  for (const x of [pastLeftCell, beforeRightCell]) {
    if (Math.abs(x - from) > stage.tuning.cornerSlide + ROUNDING || sweepX(stage, state, x) !== x) continue
    state.x = x
    if (sweepY(stage, state, targetY) === targetY) return
    state.x = from
  }
}

function standOnTiles(turn: Turn): void {
  const { stage, state } = turn
  const row = lastCell(state.y) + 1
  for (let column = firstCell(state.x); column <= lastCell(state.x); column++) {
    const collider = colliderAt(stage, column, row)
    if (collider?.stoodOn && isFloor(stage, state, column, row))
      collider.stoodOn(turn, column, row, collider.tile)
  }
}
