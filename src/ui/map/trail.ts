/** A place on the map's ground, in percent along the trail's way and across it. */
export interface Spot {
  readonly along: number
  readonly across: number
}

const WOBBLE = [3, -2, -3, 3, 1, -3, -2, 2, 3, -2]

/** The ten levels zigzag along the long side of the screen. */
export const stops: readonly Spot[] = WOBBLE.map((wobble, index) => ({
  along: 7.5 + index * 9.4,
  across: (index % 2 ? 70 : 25) + wobble,
}))

/** Scenery stands across the trail from each level. */
export const clearings: readonly Spot[] = stops.map(({ along }, index) => ({
  along,
  across: index % 2 ? 7 : 94,
}))

/** SVG path data in a 100 × 100 box, from off the map's edge through the first `count` stops, and on if that is all. */
export function trailPath(count: number, upright: boolean): string {
  const spots = [
    { along: -3, across: 50 },
    ...stops.slice(0, count),
    ...(count > stops.length ? [{ along: 103, across: 45 }] : []),
  ]
  const point = (along: number, across: number): string =>
    upright ? `${across} ${along}` : `${along} ${across}`
  return spots
    .map((spot, index) => {
      const before = spots[index - 1]
      if (!before) return `M${point(spot.along, spot.across)}`
      return `C${point(before.along + 7, before.across)} ${point(spot.along - 7, spot.across)} ${point(spot.along, spot.across)}`
    })
    .join('')
}
