import { legend, Tile } from '../level/legend'
import type { Cell, Level } from '../level/level'
import { areaBetween, holds, lineBetween, sameCell, type Area } from './area'
import { edited, type Draft } from './draft'
import { fillArea, paintCells, singleTiles } from './paint'
import { movedTo, select, setDown, type Selection } from './selection'

export type Tool = 'brush' | 'rectangle' | 'eraser' | 'select'

/**
 * One press, drag and release, by any device. The draft is not touched until it ends, so a stroke is cancelled by
 * dropping it.
 */
export interface Stroke {
  readonly tool: Tool
  readonly tile: Tile
  readonly from: Cell
  readonly at: Cell
  /** The level as the stroke has left it so far. */
  readonly level: Level
  /** The rectangle being dragged out or moved. */
  readonly area: Area | null
  /** The selection, if the stroke began on it. */
  readonly carried: Selection | null
}

export function beginStroke(draft: Draft, tool: Tool, chosen: Tile, at: Cell): Stroke {
  const { level, selection } = draft
  const tile = tool === 'eraser' ? Tile.air : chosen
  const carried = tool === 'select' && selection && holds(selection.area, at) ? selection : null
  return reach(draft, { tool, tile, from: at, at, level, area: null, carried }, at)
}

export function extendStroke(draft: Draft, stroke: Stroke, to: Cell): Stroke {
  return sameCell(stroke.at, to) ? stroke : reach(draft, stroke, to)
}

export function endStroke(draft: Draft, { tool, tile, from, at, level, area, carried }: Stroke): Draft {
  if (tool === 'eraser') return edited(draft, 'erasing', level)
  if (tool !== 'select') return edited(draft, `painting ${legend[tile].name}`, level)
  if (carried) return edited(draft, 'moving', level, area && { ...carried, area })
  const tappedAir = sameCell(from, at) && level.rows[at.row]?.[at.column] === Tile.air
  return { ...draft, selection: area && !tappedAir ? select(level, area) : null }
}

function reach(draft: Draft, stroke: Stroke, at: Cell): Stroke {
  const { tool, tile, from, carried } = stroke
  if (carried) {
    const { column, row } = carried.area
    const moved = movedTo(carried, { column: column + at.column - from.column, row: row + at.row - from.row })
    return { ...stroke, at, area: moved.area, level: setDown(moved) }
  }
  if (tool === 'select') return { ...stroke, at, area: areaBetween(draft.level, from, at) }
  // Dragging the start about must not leave a trail of holes, so it is always placed on the level as it was.
  if (singleTiles.includes(tile)) return { ...stroke, at, level: paintCells(draft.level, [at], tile) }
  if (tool === 'rectangle') {
    const area = areaBetween(draft.level, from, at)
    return { ...stroke, at, area, level: area ? fillArea(draft.level, area, tile) : draft.level }
  }
  return { ...stroke, at, level: paintCells(stroke.level, lineBetween(stroke.at, at), tile) }
}
