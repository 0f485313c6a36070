import { Tile } from '../level/legend'
import { hasTile, type Cell, type Level } from '../level/level'
import { keptInside, type Area } from './area'
import { fillArea, lay, singleTiles } from './paint'

/** Tiles off the grid, as rows of one length. Air in a piece lets what is under it show. */
export type Piece = readonly string[]

/** A piece that floats over the rest of the level, so that it can pass over other tiles without harming them. */
export interface Selection {
  readonly area: Area
  readonly piece: Piece
  readonly under: Level
}

export function select(level: Level, area: Area): Selection {
  const piece = level.rows
    .slice(area.row, area.row + area.height)
    .map((row) => row.slice(area.column, area.column + area.width))
  return { area, piece, under: fillArea(level, area, Tile.air) }
}

/** It stops at the grid's edges, so that no tile is pushed off. */
export function movedTo(selection: Selection, corner: Cell): Selection {
  const { area, under } = selection
  return { ...selection, area: { ...area, ...keptInside(under, corner, area.width, area.height) } }
}

/** A copy of a piece, over a level. It is trimmed to the grid, and leaves out a second start or screw. */
export function floated(level: Level, copied: Piece, corner: Cell): Selection {
  const taken = singleTiles.filter((tile) => hasTile(level, tile))
  const piece = copied
    .slice(0, level.height)
    .map((row) => taken.reduce((text, tile) => text.replace(tile, Tile.air), row.slice(0, level.width)))
  const area = { ...corner, width: piece[0]?.length ?? 0, height: piece.length }
  return movedTo({ area, piece, under: level }, corner)
}

/** The level with the piece set down where it is now. */
export function setDown({ area, piece, under }: Selection): Level {
  return lay(
    under,
    piece.map((text, down) => {
      const row = area.row + down
      const below = under.rows[row] ?? ''
      const tiles = text.replace(/\.+/g, (air, at: number) =>
        below.slice(area.column + at, area.column + at + air.length),
      )
      return { column: area.column, row, tiles }
    }),
  )
}
