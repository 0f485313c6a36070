/** A place on the map's ground, in percent along the trail's way and across it. */
export interface Spot {
  readonly along: number
  readonly across: number
}

const WOBBLE = [-2, 0, -9, 6, -3, 1, -10, 7, -1, 2]

/** The ten levels zigzag along the long side of the screen. */
export const stops: readonly Spot[] = WOBBLE.map((wobble, index) => ({
  along: 7.5 + index * 9.4,
  across: (index % 2 ? 71 : 25) + wobble,
}))

/** Scenery stands across the trail from each level. */
export const clearings: readonly Spot[] = stops.map(({ along }, index) => ({
  along,
  across: (index % 2 ? 16 : 84) + (WOBBLE.at(-index) ?? 0),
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

/** The river runs the length of the map, between the two rows of levels. */
export function riverPath(upright: boolean): string {
  return upright ? 'M48 -1Q52 10 48 25T48 55T48 85T48 115' : 'M-15 48Q0 53 15 48T45 48T75 48T105 48T135 48'
}
