import { Tile } from '../../level/legend'
import { cellsOf, TILE, type Cell, type Level } from '../../level/level'
import { clearance } from '../clearance'
import type { Hazard, Mechanic } from '../mechanic'
import { middleOf } from '../shapes'
import type { Tuning } from '../tuning'
import { emitNearest } from '../turn'

interface Vent extends Cell {
  readonly offbeat: boolean
  /** How high its flame rises over its top. */
  readonly height: number
}

function ventsOf(level: Level, tuning: Tuning): Vent[] {
  return [false, true].flatMap((offbeat) =>
    cellsOf(level, offbeat ? Tile.offbeatVent : Tile.vent).map((cell) => ({
      ...cell,
      offbeat,
      height: clearance(level, cell, 0, -1, tuning.flameHeight),
    })),
  )
}

/** Ticks since a vent last lit. It burns while this is under `ventBurnTicks`. Both kinds are out as the clock starts. */
export function sinceLit(offbeat: boolean, tuning: Tuning, clock: number): number {
  return (clock + tuning.ventBurnTicks + (offbeat ? tuning.ventTicks / 2 : 0)) % tuning.ventTicks
}

function flameOf({ column, row, offbeat, height }: Vent, tuning: Tuning): Hazard {
  const radius = tuning.flameRadius
  const reach = { x: column * TILE, y: row * TILE - height, width: TILE, height }
  const flame = { x: reach.x + TILE / 2, y: reach.y + radius, width: 0, height: height - 2 * radius, radius }
  return {
    reach,
    shapeAt: (clock) => (sinceLit(offbeat, tuning, clock) < tuning.ventBurnTicks ? flame : null),
  }
}

/** A solid that throws a flame upward on a beat. The two kinds take turns. */
export const vent: Mechanic = {
  tiles: [Tile.vent, Tile.offbeatVent],
  build(level, tuning) {
    const vents = ventsOf(level, tuning).filter(({ height }) => height > 0)
    const beats = [false, true].map((offbeat) => ({
      offbeat,
      places: vents.filter((each) => each.offbeat === offbeat).map(middleOf),
    }))
    return {
      periods: [tuning.ventTicks],
      hazards: vents.map((each) => flameOf(each, tuning)),
      ticked(turn) {
        for (const { offbeat, places } of beats) {
          if (sinceLit(offbeat, tuning, turn.state.clock) === 0) emitNearest(turn, 'vent-lit', places)
        }
      },
    }
  },
}
