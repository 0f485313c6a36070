import type { World } from '../../level/level'

/** A place on the map's ground, in percent along the screen's long side and across it. */
export interface Spot {
  readonly along: number
  readonly across: number
}

export interface Trail {
  /** Off the map's edge, then the ten levels, then the way on to the next world if there is one. */
  readonly way: readonly Spot[]
  /** How widely it swings through each place: 0 goes straight from one to the next. */
  readonly bend: number
  /** Each is bridged wherever the way crosses it. */
  readonly rivers: readonly (readonly Spot[])[]
  /** Where scenery stands. */
  readonly clearings: readonly Spot[]
}

/** From `along,across` pairs. */
const spots = (pairs: string): Spot[] =>
  pairs.split(' ').map((pair) => {
    const [along = 0, across = 0] = pair.split(',').map(Number)
    return { along, across }
  })

// A small phone has little room to spare between the levels: e2e/map.spec.ts checks that none lies on another.
export const trails: Readonly<Record<World, Trail>> = {
  // To and fro over the river.
  1: {
    way: spots('-15,50 8,23 17,71 26,18 36,77 45,22 55,72 64,18 73,77 83,24 92,73 115,40'),
    bend: 0.33,
    rivers: [spots('-15,48 5,50 30,46 60,50 90,46 115,48')],
    clearings: spots('7,82 17,18 26,83 36,23 45,80 55,17 64,81 73,22 83,75 92,16'),
  },
  // The teeth of a saw.
  2: {
    way: spots('-15,76 8,76 21,48 35,18 36,77 49,48 64,18 64,78 77,48 91,18 92,76 115,76'),
    bend: 0,
    rivers: [spots('53,-15 48,18 36,47 24,80 19,115')],
    clearings: spots('6,30 16,14 51,90 76,14 79,88'),
  },
  // Up and down between streams of lava.
  3: {
    way: spots('-15,22 9,22 9,74 29,77 29,18 50,21 50,72 71,77 71,18 91,22 91,73 115,73'),
    bend: 0.12,
    rivers: [spots('21,-15 18,20 21,50 19,76 20,115'), spots('59,-15 62,20 59,50 61,76 60,115')],
    clearings: spots('40,50 40,92 81,50 81,92'),
  },
  // A clock's spring, wound in to the last level.
  4: {
    way: spots('-15,84 9,78 37,79 64,78 91,71 90,23 64,18 37,18 9,18 23,49 51,49'),
    bend: 0.2,
    rivers: [spots('79,-15 76,18 78,48 77,78 80,115')],
    clearings: spots('4,52 23,96 51,96 67,50'),
  },
}

/** SVG path data for each leg of a smooth line through some points. */
export function legsThrough(points: readonly { x: number; y: number }[], bend: number): string[] {
  return points.map((to, index) => {
    const from = points[index - 1]
    if (!from) return `M${to.x} ${to.y}`
    const [before, after] = [points[index - 2] ?? from, points[index + 1] ?? to]
    const leaving = `${from.x + (to.x - before.x) * bend} ${from.y + (to.y - before.y) * bend}`
    const arriving = `${to.x - (after.x - from.x) * bend} ${to.y - (after.y - from.y) * bend}`
    return `C${leaving} ${arriving} ${to.x} ${to.y}`
  })
}
