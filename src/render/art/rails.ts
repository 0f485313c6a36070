import { Tile } from '../../level/legend'
import { TILE, tileAt, type Level } from '../../level/level'
import { TURN } from './brush'
import { around, picture, type Pen } from './picture'
import { rivet } from './timber'

/** From a cell's middle to its right side. */
const track = picture([0, -4, TILE / 2, 8], (b) => {
  b.box(-8, -2.3, TILE, 4.6).fill('#2b2026')
  b.box(-8, -1.2, TILE, 2.4).fill('#a3a9b3')
  b.path('M2 0h4M10 0h4').line('#2b2026', 1.2)
})

const stop = picture(around(6), (b) => {
  b.disc(0, 0, 4.4).fill('#c9d1da').line('#2b2026', 1.4)
  rivet(b, 0, 0, '#2b2026', '#7b8794')
})

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const
const isRider = (tile: Tile): boolean => tile === Tile.railSaw || tile === Tile.platform

/** The track through a cell that holds a rail or a rider, with a stop where it ends. */
export function putRail(pen: Pen, level: Level, column: number, row: number): void {
  const own = tileAt(level, column, row)
  const x = (column + 0.5) * TILE
  const y = (row + 0.5) * TILE
  let joined = 0
  SIDES.forEach(([dx, dy], side) => {
    const rail = dx ? Tile.railAcross : Tile.railDown
    const next = tileAt(level, column + dx, row + dy)
    const joins =
      own === rail
        ? next === rail || isRider(next)
        : isRider(own) &&
          (next === rail || (own === Tile.platform && next === own && runsAcross(level, column, row)))
    if (!joins) return
    joined++
    pen.put(track, x, y, (side * TURN) / 4)
  })
  if (joined === 0 && !isRider(own)) {
    for (const half of [0, 0.5]) pen.put(track, x, y, (half + (own === Tile.railDown ? 0.25 : 0)) * TURN)
  }
  if (joined === 1) pen.put(stop, x, y)
}

/** Whether the platform in a cell has a rail at either end. */
function runsAcross(level: Level, column: number, row: number): boolean {
  return [-1, 1].some((dx) => {
    let end = column
    while (tileAt(level, end, row) === Tile.platform) end += dx
    return tileAt(level, end, row) === Tile.railAcross
  })
}
