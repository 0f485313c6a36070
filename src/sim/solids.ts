import { TILE } from '../level/level'
import type { When } from './mechanic'
import { PLAYER } from './shapes'
import type { Collider, Stage } from './stage'
import type { State } from './state'

/** The first and the last column (or row) that the player covers when its corner is at `position`. */
export const firstCell = (position: number): number => Math.floor(position / TILE)
export const lastCell = (position: number): number => Math.ceil((position + PLAYER) / TILE) - 1

export function colliderAt({ level, colliders }: Stage, column: number, row: number): Collider | undefined {
  const inside = column >= 0 && column < level.width && row >= 0 && row < level.height
  return inside ? colliders[row * level.width + column] : undefined
}

function holds(
  when: When | undefined,
  state: State,
  column: number,
  row: number,
  { tile }: Collider,
): boolean {
  return when !== undefined && (when === true || when(state, column, row, tile))
}

export function isSolid(stage: Stage, state: State, column: number, row: number): boolean {
  const collider = colliderAt(stage, column, row)
  return collider !== undefined && holds(collider.solid, state, column, row, collider)
}

/** Whether a cell can be stood on: a solid, or a ledge. */
export function isFloor(stage: Stage, state: State, column: number, row: number): boolean {
  const collider = colliderAt(stage, column, row)
  if (collider === undefined) return false
  return (
    holds(collider.solid, state, column, row, collider) || holds(collider.ledge, state, column, row, collider)
  )
}

function wallIn(stage: Stage, state: State, column: number): boolean {
  return isSolid(stage, state, column, firstCell(state.y)) || isSolid(stage, state, column, lastCell(state.y))
}

/** Whether a solid lies within `reach` of one side. The level's own edges are no wall: they cannot be climbed. */
export function wallBeside(stage: Stage, state: State, side: number, reach: number): boolean {
  return wallIn(stage, state, side > 0 ? lastCell(state.x + reach) : firstCell(state.x - reach))
}

/** Where the player's x ends on the way to `target`. Every column between is tried, so no speed tunnels. */
export function sweepX(stage: Stage, state: State, target: number): number {
  const x = Math.max(0, Math.min(stage.level.width * TILE - PLAYER, target))
  for (let column = lastCell(state.x) + 1; column <= lastCell(x); column++) {
    if (wallIn(stage, state, column)) return column * TILE - PLAYER
  }
  for (let column = firstCell(state.x) - 1; column >= firstCell(x); column--) {
    if (wallIn(stage, state, column)) return (column + 1) * TILE
  }
  return x
}

/** The same for y. Ledges stop only a fall. */
export function sweepY(stage: Stage, state: State, target: number): number {
  const left = firstCell(state.x)
  const right = lastCell(state.x)
  for (let row = lastCell(state.y) + 1; row <= lastCell(target); row++) {
    if (isFloor(stage, state, left, row) || isFloor(stage, state, right, row)) return row * TILE - PLAYER
  }
  for (let row = firstCell(state.y) - 1; row >= firstCell(target); row--) {
    if (isSolid(stage, state, left, row) || isSolid(stage, state, right, row)) return (row + 1) * TILE
  }
  return target
}
