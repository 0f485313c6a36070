import { Tile } from '../level/legend'
import { countAlong, TILE, type Cell, type Level } from '../level/level'
import type { Box, Point } from './shapes'

/** A straight track that something shuttles along, as a function of the clock. */
export interface Rail {
  /** The rider's top-left corner at the track's left or top end. */
  readonly from: Point
  readonly vertical: boolean
  /** In pixels; 0 for a rider with no rail beside it. */
  readonly length: number
  /** Ticks there and back. */
  readonly period: number
  /** Ticks spent at each end. */
  readonly rest: number
  /** Where in the period the clock's 0 falls. */
  readonly phase: number
  /** All the space that the rider covers. */
  readonly reach: Box
}

/** Round trips divide one long beat, so that a level's movers keep time with each other, its cannons and its vents. */
const BEAT = 960
const PERIODS = [80, 96, 120, 160, 192, 240, 320, 480, BEAT]

/**
 * The rail of a rider `columns` tiles wide whose left end is at `cell`. The rider starts where it is written and
 * heads right or down. Its speed is the fastest, up to `topSpeed`, that keeps the beat.
 */
export function railOf(level: Level, cell: Cell, columns: number, topSpeed: number, rest: number): Rail {
  const along = (column: number, dx: number, dy: number): number =>
    countAlong(
      level,
      { column, row: cell.row },
      dx,
      dy,
      (tile) => tile === (dx ? Tile.railAcross : Tile.railDown),
    )
  const spanned = Array.from({ length: columns }, (_, index) => cell.column + index)

  const left = along(cell.column, -1, 0)
  const right = along(cell.column + columns - 1, 1, 0)
  const vertical = left + right === 0
  const before = vertical ? Math.max(...spanned.map((column) => along(column, 0, -1))) : left
  const after = vertical ? Math.max(...spanned.map((column) => along(column, 0, 1))) : right

  const length = (before + after) * TILE
  const fastest = 2 * (length / topSpeed + rest)
  const period =
    length === 0 ? 1 : (PERIODS.find((ticks) => ticks >= fastest) ?? Math.ceil(fastest / BEAT) * BEAT)
  const phase = before === 0 ? 0 : rest + ((period / 2 - rest) * before) / (before + after)
  const from = {
    x: (cell.column - (vertical ? 0 : before)) * TILE,
    y: (cell.row - (vertical ? before : 0)) * TILE,
  }
  const reach = {
    ...from,
    width: columns * TILE + (vertical ? 0 : length),
    height: TILE + (vertical ? length : 0),
  }
  return { from, vertical, length, period, rest, phase, reach }
}

/** How far along its rail the rider is. `clock` may be fractional, for drawing. */
export function distanceAlong({ length, period, rest, phase }: Rail, clock: number): number {
  if (length === 0) return 0
  const half = period / 2
  const time = ((clock % period) + phase + period) % period
  const share = Math.max(0, (time % half) - rest) / (half - rest)
  return length * (time < half ? share : 1 - share)
}

/** The rider's top-left corner. */
export function cornerOn(rail: Rail, clock: number): Point {
  const distance = distanceAlong(rail, clock)
  return { x: rail.from.x + (rail.vertical ? 0 : distance), y: rail.from.y + (rail.vertical ? distance : 0) }
}
