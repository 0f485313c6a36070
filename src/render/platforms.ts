import { Tile } from '../level/legend'
import { TILE } from '../level/level'
import { putBlock } from './art/block'
import type { Pen } from './art/picture'
import { putWash } from './art/scenery'
import { looks } from './art/worlds/all'
import { groundBeyond, groundWithin, isMachine, putCap, putGround, putProps } from './ground'
import { drawings } from './mechanics/all'
import type { Drawing } from './mechanics/drawing'
import type { NearView } from './nearView'
import type { Sight } from './sight'

/** Calls one of a drawing's functions for each of its cells near the view. */
export function putCells(
  pen: Pen,
  sight: Sight,
  near: NearView,
  tiles: Drawing['tiles'],
  draw: Drawing['still'],
): void {
  if (!draw) return
  for (let each = 0; each < tiles.length; each++) {
    const tile = tiles[each]!
    const cells = near.cellsOf(tile)
    for (let index = 0; index < cells.length; index += 2)
      draw(pen, sight, cells[index]!, cells[index + 1]!, tile)
  }
}

/** The pit starts to darken this far above the level's floor, and is black this far below it. */
const GLOOM = { above: 2.5 * TILE, below: TILE } as const

/** All that stands still near the view: the pit, the props, the terrain and the mechanics' fixed parts. */
export function putPlatforms(pen: Pen, sight: Sight, near: NearView, editing: boolean): void {
  const { level } = sight
  const look = looks[level.world]
  const ground = editing ? groundWithin(level) : groundBeyond(level)
  const eachSolid = (put: (column: number, row: number) => void): void => {
    for (let row = near.top; row < near.bottom; row++) {
      for (let column = near.left; column < near.right; column++) if (ground(column, row)) put(column, row)
    }
  }

  if (!editing && near.bottom * TILE > level.height * TILE - GLOOM.above) {
    const width = (near.right - near.left) * TILE
    const floor = level.height * TILE + GLOOM.below
    const depth = GLOOM.above + GLOOM.below
    putWash(pen, look.pit, near.left * TILE, floor - depth, width, depth)
    putWash(pen, look.abyss, near.left * TILE, floor, width, near.bottom * TILE - floor)
  }
  eachSolid((column, row) => putProps(pen, look, level, ground, column, row))
  eachSolid((column, row) => putGround(pen, look, ground, column, row))
  eachSolid((column, row) => {
    if (!isMachine(level, column, row)) putCap(pen, look, ground, column, row)
  })
  for (const { tiles, still } of drawings) putCells(pen, sight, near, tiles, still)
  if (editing) {
    putCells(pen, sight, near, [Tile.start], (_pen, _sight, column, row) =>
      putBlock(pen, (column + 0.5) * TILE, row * TILE + 18),
    )
  }
}
