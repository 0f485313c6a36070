import { Tile } from '../level/legend'
import { cellsOf, tileAt, type Cell, type Level } from '../level/level'
import { paintCells } from './paint'

const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const

/** For a level whose flag is walled off: the same level, with a flag as near to that one as the walls allow. */
export function withFlagInReach(level: Level, isWall: (cell: Cell) => boolean): Level {
  const [flag = { column: 0, row: 0 }] = cellsOf(level, Tile.flag)
  const distance = ({ column, row }: Cell): number => Math.hypot(column - flag.column, row - flag.row)
  const reached = cellsOf(level, Tile.start)
  const seen = new Set<number>()
  let nearest: Cell | undefined
  for (const { column, row } of reached) {
    for (const [across, down] of WAYS) {
      const cell = { column: column + across, row: row + down }
      const index = cell.row * level.width + cell.column
      if (level.rows[cell.row]?.[cell.column] === undefined || seen.has(index) || isWall(cell)) continue
      seen.add(index)
      reached.push(cell)
      const free = tileAt(level, cell.column, cell.row) === Tile.air
      if (free && (!nearest || distance(cell) < distance(nearest))) nearest = cell
    }
  }
  return paintCells(level, nearest ? [nearest] : [], Tile.flag)
}
