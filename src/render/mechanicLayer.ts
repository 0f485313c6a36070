import { cellKey, limits, runAt, TILE, type Level } from '../level/level'
import type { Tuning } from '../sim/tuning'
import type { Pen } from './art/picture'
import { isCrowded, rowsChanged } from './editedLevel'
import type { FrameContext } from './frameContext'
import type { Depth, Drawing, PartView, PartViews } from './drawing'
import type { NearView } from './nearView'

/** More parts of one kind than this, in and round the view, are a crowd. No level that is made to be played has one. */
const CROWD = 120
/** The same for a mechanic that stays within its cells. */
const CROWD_OF_CELLS = 500

/** Draws one mechanic: its cells near the view, and those of its parts that can be seen there. */
export class MechanicLayer {
  private level?: Level
  private tuning?: Tuning
  private version = -1
  /** How many of its cells are near the view. */
  private cells = 0
  /** By the key of a part's first cell. */
  private readonly made = new Map<number, PartView | null>()
  /** All of the level's parts, where any of them may come into view. */
  private riders?: PartView[]
  private nearby: PartView[] = []

  constructor(
    readonly drawing: Drawing,
    private readonly frame: FrameContext,
    private readonly near: NearView,
  ) {}

  /** Whether any of it is near the view. That changes only with the near view and the tuning. */
  isNear(): boolean {
    if (this.version !== this.near.version || this.tuning !== this.frame.tuning) this.lookAround()
    return this.cells > 0 || this.nearby.length > 0
  }

  draw(pen: Pen, depth: Depth): void {
    const { frame, near, drawing } = this
    if (!this.isNear()) return
    const { nearby } = this
    frame.crowded = nearby.length > CROWD
    for (let index = 0; index < nearby.length; index++) {
      const part = nearby[index]!
      const draw = depth === 'draw' ? part.draw : depth === 'behind' ? part.behind : part.inFront
      if (draw && frame.showsBox(part.reach, TILE)) draw(pen, frame)
    }
    if (depth === 'draw' && drawing.moving && this.cells > 0) {
      frame.crowded = this.cells > CROWD_OF_CELLS
      near.putCells(pen, frame, drawing.tiles, drawing.moving, 1)
    }
    frame.crowded = false
  }

  private lookAround(): void {
    const { frame, near } = this
    const { tiles, parts } = this.drawing
    if (this.level !== frame.level || this.tuning !== frame.tuning) {
      if (this.level && !frame.stage && this.tuning === frame.tuning && this.made.size > CROWD)
        this.forgetEdited(this.level, frame.level)
      else this.made.clear()
      this.riders = undefined
    }
    this.level = frame.level
    this.tuning = frame.tuning
    this.version = near.version
    this.cells = tiles.reduce((sum, tile) => sum + near.count(tile), 0)
    if (parts) this.nearby = this.partsInRange(parts).filter(({ reach }) => near.touches(reach))
  }

  /** A crowd is too dear to make again at each move of a brush. Its parts stay unless they reach near a row that changed. */
  private forgetEdited(before: Level, after: Level): void {
    const { top, bottom } = rowsChanged(before, after)
    const { made } = this
    made.forEach((part, key) => {
      const row = Math.floor(key / limits.columns)
      const first = part ? Math.min(row, part.reach.y / TILE) : row
      const last = part ? Math.max(row, (part.reach.y + part.reach.height) / TILE) : row
      if (first <= bottom + 1 && last >= top - 1) made.delete(key)
    })
  }

  private partsInRange(parts: PartViews): PartView[] {
    const { level, stage } = this.frame
    if (parts.withProperties && level.properties.size === 0) return []
    if (parts.range < Infinity) return this.partsWithin(parts, parts.range)
    if (!this.riders && !stage && isCrowded(level, this.drawing.tiles)) return this.partsWithin(parts, 0)
    return (this.riders ??= this.partsWithin(parts, Infinity))
  }

  /** Those that are written within `range` tiles of the window. */
  private partsWithin({ joined, withProperties, at }: PartViews, range: number): PartView[] {
    const { level, tuning } = this.frame
    const { near, made } = this
    const found: PartView[] = []
    // A search of the whole level is not repeated, so what it makes need not be looked up again.
    const keeps = range < Infinity
    for (const tile of this.drawing.tiles) {
      for (
        let row = Math.max(0, near.top - range);
        row < Math.min(level.height, near.bottom + range);
        row++
      ) {
        const text = level.rows[row]!
        let column = text.indexOf(tile, Math.max(0, near.left - range))
        while (column >= 0 && column < near.right + range) {
          const run = joined ? runAt(level, { column, row }) : { column, row, columns: 1 }
          const key = cellKey(run.column, row)
          column = text.indexOf(tile, run.column + run.columns)
          if (withProperties && !level.properties.get(row)?.has(run.column)) continue
          let part = made.get(key)
          if (part === undefined) {
            part = at(level, run, tuning)
            if (keeps) made.set(key, part)
          }
          if (part) found.push(part)
        }
      }
    }
    return found
  }
}
