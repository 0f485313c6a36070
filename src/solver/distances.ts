import { legend, Tile } from '../level/legend'
import { TILE, tileAt, type Cell, type Level } from '../level/level'
import { PLAYER, type Point } from '../sim/shapes'
import { Queue } from './queue'

/** Rough ticks from where the player is to a target. Infinity means that solids wall it off. */
export type Distance = (player: Point) => number

/** Rough ticks to cross one tile. */
const ACROSS = 9.4
const UP = 6
const DOWN = 3
/** Air that no jump seems to reach, and saws, cost this many times more. They steer the search and forbid nothing. */
const UNLIKELY = 6

/** How far from a foothold a jump gets, in tiles. */
const JUMP = { across: 3, up: 4, upFromSpring: 8 }

/** The map has one more row than the level, on top: the open sky. */
const indexOf = (level: Level, column: number, row: number): number => (row + 1) * level.width + column

function likelyCells(level: Level): Uint8Array {
  const likely = new Uint8Array(level.width * (level.height + 1))
  level.rows.forEach((text, row) => {
    for (let column = 0; column < level.width; column++) {
      const tile = text[column]
      if (tile === Tile.air || tile === Tile.saw) continue
      const top = Math.max(-1, row - (tile === Tile.spring ? JUMP.upFromSpring : JUMP.up))
      const left = Math.max(0, column - JUMP.across)
      const right = Math.min(level.width - 1, column + JUMP.across)
      for (let y = top; y <= row; y++) likely.fill(1, indexOf(level, left, y), indexOf(level, right, y) + 1)
    }
  })
  return likely
}

/** Makes maps of the distance to any of some cells, by flooding out from them through all that is not always solid. */
export function surveyor(level: Level): (targets: readonly Cell[], doorsOpen: boolean) => Distance {
  const likely = likelyCells(level)

  return (targets, doorsOpen) => {
    const ticks = new Float64Array(likely.length).fill(Infinity)
    const queue = new Queue<Cell>()
    const reach = (column: number, row: number, cost: number): void => {
      if (column < 0 || column >= level.width || row < -1 || row >= level.height) return
      const tile = tileAt(level, column, row)
      if (legend[tile].solid || (tile === Tile.door && !doorsOpen)) return
      if (cost >= (ticks[indexOf(level, column, row)] as number)) return
      ticks[indexOf(level, column, row)] = cost
      queue.push({ column, row }, cost)
    }
    for (const { column, row } of targets) reach(column, row, 0)
    for (let cell = queue.pop(); cell; cell = queue.pop()) {
      const { column, row } = cell
      const index = indexOf(level, column, row)
      const here = ticks[index] as number
      const saw = tileAt(level, column, row) === Tile.saw
      const toll = likely[index] && !saw ? 1 : UNLIKELY
      reach(column - 1, row, here + ACROSS * toll)
      reach(column + 1, row, here + ACROSS * toll)
      reach(column, row + 1, here + UP * toll)
      reach(column, row - 1, here + DOWN * (saw ? UNLIKELY : 1))
    }

    return ({ x, y }) => {
      const middle = (x + PLAYER / 2) / TILE
      const column = Math.floor(middle)
      const index = indexOf(
        level,
        column,
        Math.max(-1, Math.min(level.height - 1, Math.floor((y + PLAYER / 2) / TILE))),
      )
      const here = ticks[index] as number
      // Blended with the nearer neighbour, so that every pixel gained counts.
      const offset = middle - column - 0.5
      const beside = ticks[index + Math.sign(offset)] ?? here
      return Math.abs(beside - here) <= ACROSS + 1 ? here + (beside - here) * Math.abs(offset) : here
    }
  }
}
