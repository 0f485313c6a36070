import { Tile } from '../level/legend'
import { cellsOf, TILE, type Cell, type Level } from '../level/level'
import { clearance } from '../sim/clearance'
import type { Point } from '../sim/shapes'
import { standingIn, type State } from '../sim/state'
import { surveyor, type Distance } from './distances'
import type { Goal } from './goal'

/** One way to go on: to a place, and then `onward` more ticks. */
interface Leg {
  readonly distance: Distance
  readonly onward: number
}

/** Rough ticks from a state to the goal, by the best order of fetching the keys and the screw. */
export function estimator(level: Level, goal: Goal): (state: State) => number {
  const survey = surveyor(level)
  const keys = cellsOf(level, Tile.key)
  const allKeys = (1 << keys.length) - 1
  // What has been fetched is a set of bits: the keys' own, then the screw's.
  const errands = [...keys, ...(goal === 'screw' ? cellsOf(level, Tile.screw) : [])]
  const screwBit = goal === 'screw' ? allKeys + 1 : 0

  // Flags and checkpoints are poles, which can be touched from above their cells.
  const ends = (typeof goal === 'object' ? [goal] : cellsOf(level, Tile.flag)).flatMap((cell) =>
    Array.from({ length: 1 + clearance(level, cell, 0, -1, 3 * TILE) / TILE }, (_, up) => ({
      ...cell,
      row: cell.row - up,
    })),
  )

  const maps = new Map<string, Distance>()
  const distanceTo = (name: string, cells: readonly Cell[], fetched: number): Distance => {
    const open = allKeys > 0 && (fetched & allKeys) === allKeys
    const map = maps.get(name + open) ?? survey(cells, open)
    maps.set(name + open, map)
    return map
  }

  const plans: Leg[][] = []
  const legsAfter = (fetched: number): Leg[] =>
    (plans[fetched] ??= [
      ...((fetched & screwBit) === screwBit
        ? [{ distance: distanceTo('end', ends, fetched), onward: 0 }]
        : []),
      ...errands.flatMap((cell, index) => {
        if (fetched & (1 << index)) return []
        const onward = shortest(standingIn(cell), fetched | (1 << index))
        return { distance: distanceTo(`errand ${index}`, [cell], fetched), onward }
      }),
    ])

  const shortest = (player: Point, fetched: number): number => {
    let best = Infinity
    for (const { distance, onward } of legsAfter(fetched)) best = Math.min(best, distance(player) + onward)
    return best
  }

  return (state) => shortest(state, state.keys | (state.hasScrew ? screwBit : 0))
}
