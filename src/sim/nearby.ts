import { TILE, type Level } from '../level/level'
import type { Placed } from './mechanic'
import { grown, PLAYER, type Point } from './shapes'

const SQUARE = 4 * TILE
/** Covers the player's size, one tick of movement and any hazard margin. */
const SLACK = PLAYER + TILE / 2

/** Finds the few parts that the player could be touching. */
export type Nearby<T> = (player: Point) => readonly T[]

/** Files parts under the squares of the level that they reach, so that a tick costs the same in any size of level. */
export function indexNearby<T extends Placed>(level: Level, parts: readonly T[]): Nearby<T> {
  const across = Math.ceil((level.width * TILE) / SQUARE)
  const down = Math.ceil((level.height * TILE) / SQUARE)
  const columnOf = (x: number): number => Math.max(0, Math.min(across - 1, Math.floor(x / SQUARE)))
  const rowOf = (y: number): number => Math.max(0, Math.min(down - 1, Math.floor(y / SQUARE)))

  const squares = Array.from({ length: across * down }, (): T[] => [])
  for (const part of parts) {
    const { x, y, width, height } = grown(part.reach, SLACK)
    for (let row = rowOf(y); row <= rowOf(y + height); row++) {
      for (let column = columnOf(x); column <= columnOf(x + width); column++) {
        squares[row * across + column]?.push(part)
      }
    }
  }
  return (player) => squares[rowOf(player.y) * across + columnOf(player.x)] ?? []
}
