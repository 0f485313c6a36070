import { Tile } from '../../level/legend'
import { cellsOf, TILE, type Level } from '../../level/level'
import type { Mechanic } from '../mechanic'
import { cornerOn, railOf, type Rail } from '../rail'
import { circle } from '../shapes'
import type { Tuning } from '../tuning'

export function sawRails(level: Level, tuning: Tuning): Rail[] {
  return cellsOf(level, Tile.railSaw).map((cell) => railOf(level, cell, 1, tuning.railSawSpeed, 0))
}

/** A saw that shuttles along the rail written beside it. */
export const railSaw: Mechanic = {
  tiles: [Tile.railSaw],
  build(level, tuning) {
    const rails = sawRails(level, tuning)
    return {
      periods: rails.map((rail) => rail.period),
      hazards: rails.map((rail) => ({
        reach: rail.reach,
        shapeAt(clock) {
          const { x, y } = cornerOn(rail, clock)
          return circle(x + TILE / 2, y + TILE / 2, tuning.sawRadius - tuning.sawMercy)
        },
      })),
    }
  },
}
