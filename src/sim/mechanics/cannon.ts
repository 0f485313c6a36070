import { Tile } from '../../level/legend'
import { cellsOf, TILE, type Cell, type Level } from '../../level/level'
import { clearance } from '../clearance'
import type { Hazard, Mechanic } from '../mechanic'
import { circle, middleOf, type Point } from '../shapes'
import type { Tuning } from '../tuning'
import { emitNearest } from '../turn'

export interface Cannon extends Cell {
  /** −1 or 1. */
  readonly facing: number
  readonly muzzle: Point
  /** How far its shots fly. */
  readonly range: number
  /** The most that it has in the air at once. */
  readonly shots: number
}

export function cannonsOf(level: Level, tuning: Tuning): Cannon[] {
  return [-1, 1].flatMap((facing) =>
    cellsOf(level, facing < 0 ? Tile.cannonLeft : Tile.cannonRight).map((cell) => {
      const { x, y } = middleOf(cell)
      const range = clearance(level, cell, facing, 0, tuning.shotRange)
      const shots = Math.ceil(range / (tuning.shotSpeed * tuning.cannonTicks))
      return { ...cell, facing, muzzle: { x: x + (facing * TILE) / 2, y }, range, shots }
    }),
  )
}

/** Ticks since every cannon last fired. The clock starts halfway to a shot, so the first one is seen winding up. */
export function sinceFired(tuning: Tuning, clock: number): number {
  return (clock + tuning.cannonTicks / 2) % tuning.cannonTicks
}

/** The x of a cannon's newest shot (0), the one before (1) and so on; null once that shot has ended. */
export function shotX(cannon: Cannon, shot: number, tuning: Tuning, clock: number): number | null {
  const flown = (sinceFired(tuning, clock) + shot * tuning.cannonTicks) * tuning.shotSpeed
  return flown + tuning.shotRadius <= cannon.range ? cannon.muzzle.x + cannon.facing * flown : null
}

function shotsOf(cannon: Cannon, tuning: Tuning): Hazard[] {
  const { muzzle, facing, range } = cannon
  const reach = {
    x: Math.min(muzzle.x, muzzle.x + facing * range),
    y: cannon.row * TILE,
    width: range,
    height: TILE,
  }
  return Array.from({ length: cannon.shots }, (_, shot) => ({
    reach,
    shapeAt(clock) {
      const x = shotX(cannon, shot, tuning, clock)
      return x === null ? null : circle(x, muzzle.y, tuning.shotRadius)
    },
  }))
}

/** A solid that fires along its row on a beat. */
export const cannon: Mechanic = {
  tiles: [Tile.cannonLeft, Tile.cannonRight],
  build(level, tuning) {
    const cannons = cannonsOf(level, tuning)
    const muzzles = cannons.map(({ muzzle }) => muzzle)
    return {
      periods: [tuning.cannonTicks],
      hazards: cannons.flatMap((each) => shotsOf(each, tuning)),
      ticked(turn) {
        if (sinceFired(tuning, turn.state.clock) === 0) emitNearest(turn, 'cannon-fired', muzzles)
      },
    }
  },
}
