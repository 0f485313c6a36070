/** Pixels from the player to a sound. */
export interface Offset {
  readonly x: number
  readonly y: number
}

/** In pixels: as loud as can be within four tiles, and silent beyond twenty, which is off a phone's screen. */
const NEAR = 128
const FAR = 640
const WIDEST_PAN = 0.7

/** How loud (0 to 1) and how far to the right (−1 to 1) a distant sound is heard. */
export function heardFrom({ x, y }: Offset): { loudness: number; pan: number } {
  const nearness = Math.min(1, Math.max(0, (FAR - Math.hypot(x, y)) / (FAR - NEAR)))
  return { loudness: nearness ** 2, pan: (WIDEST_PAN * x) / (Math.abs(x) + NEAR) }
}
