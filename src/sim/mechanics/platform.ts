import { Tile } from '../../level/legend'
import { cellsOf, countAlong, TILE, tileAt, type Level } from '../../level/level'
import type { Mechanic } from '../mechanic'
import { cornerOn, railOf, type Rail } from '../rail'
import type { Tuning } from '../tuning'

export interface Platform {
  readonly columns: number
  readonly rail: Rail
}

/** Platform tiles side by side make one platform. */
export function platformsOf(level: Level, tuning: Tuning): Platform[] {
  return cellsOf(level, Tile.platform)
    .filter(({ column, row }) => tileAt(level, column - 1, row) !== Tile.platform)
    .map((cell) => {
      const columns = 1 + countAlong(level, cell, 1, 0, (tile) => tile === Tile.platform)
      return { columns, rail: railOf(level, cell, columns, tuning.platformSpeed, tuning.platformRestTicks) }
    })
}

/** A plank that shuttles along a rail and rests at each end. Having no sides, it can crush nobody. */
export const platform: Mechanic = {
  tiles: [Tile.platform],
  helps: [Tile.platform],
  build(level, tuning) {
    const platforms = platformsOf(level, tuning)
    return {
      periods: platforms.map(({ rail }) => rail.period),
      carriers: platforms.map(({ columns, rail }) => ({
        reach: rail.reach,
        width: columns * TILE,
        cornerAt: (clock) => cornerOn(rail, clock),
      })),
    }
  },
}
