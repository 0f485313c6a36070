import type { Edges } from '../touchLayout'

export type Way = 'left' | 'right' | 'up' | 'down'

/** A box turned so that `way` runs toward greater numbers: its near and far edges, then its two sides. */
function turned({ top, right, bottom, left }: Edges, way: Way): [number, number, number, number] {
  if (way === 'right') return [left, right, top, bottom]
  if (way === 'left') return [-right, -left, top, bottom]
  return way === 'down' ? [top, bottom, left, right] : [-bottom, -top, left, right]
}

/** The thing that a player would expect the focus to reach by going one way from a box. */
export function nearest<T>(
  from: Edges,
  way: Way,
  things: readonly T[],
  boxOf: (thing: T) => Edges,
): T | undefined {
  const [fromNear, fromFar, fromLow, fromHigh] = turned(from, way)
  // Leaving a row costs more than leaving a column, since rows are what screens are made of.
  const strayCost = way === 'left' || way === 'right' ? 8 : 1
  let best: T | undefined
  let least = Infinity
  for (const thing of things) {
    const [near, far, low, high] = turned(boxOf(thing), way)
    const mayOverlap = Math.min(far - near, fromFar - fromNear) / 3
    if (near < fromFar - mayOverlap || far <= fromFar) continue
    const stray = Math.max(0, Math.max(low, fromLow) - Math.min(high, fromHigh) + 1)
    const offCentre = Math.abs(low + high - fromLow - fromHigh)
    const cost = near - fromFar + stray * strayCost + offCentre / 100
    if (cost >= least) continue
    least = cost
    best = thing
  }
  return best
}
