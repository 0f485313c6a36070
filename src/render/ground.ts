import { solidTiles, Tile } from '../level/legend'
import { TILE, tileAt, type Level } from '../level/level'
import { lot, pick } from './art/chance'
import type { Look } from './art/look'
import type { Pen } from './art/picture'
import { Joins, PATTERN } from './art/terrain'

/** Whether terrain is drawn in a cell. */
export type Ground = (column: number, row: number) => boolean

/** Machines that are set into the terrain: it runs on behind them, and grows no edge or turf against them. */
const machines = new Set<string | undefined>(solidTiles.filter((tile) => tile !== Tile.solid))

export function isMachine(level: Level, column: number, row: number): boolean {
  return machines.has(level.rows[row]?.[column])
}

/** Only the level's own tiles. */
export function groundWithin({ rows }: Level): Ground {
  return (column, row) => {
    const tile = rows[row]?.[column]
    return (
      tile === Tile.solid ||
      (tile !== Tile.air && machines.has(tile) && rows[row + 1]?.[column] === Tile.solid)
    )
  }
}

/** The level's terrain, carried on past its sides and floor, and above a closed roof, so that no view shows a void. */
export function groundBeyond(level: Level): Ground {
  const { width, height, rows } = level
  const within = groundWithin(level)
  const roofed = rows[0] === Tile.solid.repeat(width)
  return (column, row) => {
    if (row < 0) return roofed
    if (row >= height && machines.has(rows[height - 1]![column])) return true
    return within(Math.max(0, Math.min(column, width - 1)), Math.min(row, height - 1))
  }
}

export function joinsOf(ground: Ground, column: number, row: number): number {
  return (
    (ground(column, row - 1) ? Joins.up : 0) |
    (ground(column + 1, row) ? Joins.right : 0) |
    (ground(column, row + 1) ? Joins.down : 0) |
    (ground(column - 1, row) ? Joins.left : 0) |
    (ground(column + 1, row - 1) ? Joins.upRight : 0) |
    (ground(column + 1, row + 1) ? Joins.downRight : 0) |
    (ground(column - 1, row + 1) ? Joins.downLeft : 0) |
    (ground(column - 1, row - 1) ? Joins.upLeft : 0)
  )
}

const ABOVE_OR_BELOW = 255 & ~(Joins.left | Joins.right)

/** A run one tile thick that touches nothing is a beam. Longer ones than this are left as plain terrain. */
const LONGEST_BEAM = 12

function isBeam(ground: Ground, column: number, row: number): boolean {
  let first = column
  while (column - first < LONGEST_BEAM && ground(first - 1, row)) first--
  for (let each = first; ground(each, row); each++) {
    if (each - first >= LONGEST_BEAM || joinsOf(ground, each, row) & ABOVE_OR_BELOW) return false
  }
  return true
}

/** The body of a tile of terrain. */
export function putGround(pen: Pen, { terrain }: Look, ground: Ground, column: number, row: number): void {
  const joins = joinsOf(ground, column, row)
  if (!(joins & ABOVE_OR_BELOW) && isBeam(ground, column, row)) {
    const ends = (joins & Joins.left ? 0 : 1) + (joins & Joins.right ? 0 : 2)
    return pen.put(pick(pick(terrain.beams, ends), lot(column, row)), column * TILE, row * TILE)
  }
  const across = column & (PATTERN.columns - 1)
  const down = row & (PATTERN.rows - 1)
  const fill = pick(joins === 255 ? terrain.deeps : terrain.fills, down * PATTERN.columns + across)
  pen.put(fill, (column - across) * TILE, (row - down) * TILE)
  if (joins !== 255) pen.put(pick(terrain.edges, joins), column * TILE, row * TILE)
}

/** The walking surface on a tile of terrain, if it has one. */
export function putCap(pen: Pen, { terrain }: Look, ground: Ground, column: number, row: number): void {
  if (ground(column, row - 1)) return
  const ends = (ground(column - 1, row) ? 0 : 1) + (ground(column + 1, row) ? 0 : 2)
  pen.put(pick(pick(terrain.caps, ends), lot(column, row)), column * TILE, row * TILE)
}

/** Something set into the terrain, in about one place in each six by four tiles. */
export function putBuried(pen: Pen, look: Look, ground: Ground, column: number, row: number): void {
  const luck = lot(Math.floor(column / 6), row >> 2)
  if (
    luck % 3 === 0 ||
    column - 6 * Math.floor(column / 6) !== (luck >> 2) % 4 ||
    (row & 3) !== (luck >> 4) % 2
  )
    return
  if (joinsOf(ground, column, row) === 255 && ground(column, row - 2)) {
    pen.put(pick(look.buriedProps, luck >> 6), (column + 0.5) * TILE, (row + 0.5) * TILE)
  }
}

/** Scenery on or under a tile of terrain. It goes only where it hides nothing that matters. */
export function putProps(
  pen: Pen,
  look: Look,
  level: Level,
  ground: Ground,
  column: number,
  row: number,
): void {
  const x = (column + 0.5) * TILE
  const luck = lot(column, row + 500)
  const which = luck >> 5
  const facing = luck & 16 ? 1 : -1
  if (!isMachine(level, column, row) && isClear(level, ground, column, row - 1)) {
    // One place in each five may hold a large prop, and the two beside it nothing, so that none overlap.
    const place = (((column + 2 * row) % 5) + 5) % 5
    if (place === 0 && luck % 16 < 9 && hasRoom(level, ground, column, row)) {
      pen.put(pick(look.largeProps, which), x, row * TILE, 0, facing, 1)
    } else if (place !== 1 && place !== 4 && luck % 16 < 6) {
      pen.put(pick(look.smallProps, which), x, row * TILE, 0, facing, 1)
    }
  }
  if (luck % 16 > 12 && column % 2 === 0) {
    for (let below = 1; below <= 3; below++) if (!isClear(level, ground, column, row + below)) return
    pen.put(pick(look.hangingProps, which), x, (row + 1) * TILE, 0, facing, 1)
  }
}

function isClear(level: Level, ground: Ground, column: number, row: number): boolean {
  return !ground(column, row) && tileAt(level, column, row) === Tile.air
}

function hasRoom(level: Level, ground: Ground, column: number, row: number): boolean {
  for (let each = column - 1; each <= column + 1; each++) {
    if (
      !ground(each, row) ||
      !isClear(level, ground, each, row - 1) ||
      !isClear(level, ground, each, row - 2)
    )
      return false
  }
  return true
}
