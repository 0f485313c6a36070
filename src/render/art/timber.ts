import type { Brush } from './brush'
import { chance } from './chance'

/** The sawn end of a log. */
export function logEnd(
  b: Brush,
  x: number,
  y: number,
  radius: number,
  bark: string,
  wood: string,
  ring: string,
): void {
  b.disc(x, y, radius).fill(bark)
  b.disc(x, y, radius * 0.84).fill(wood)
  const off = (chance(x | 0, y | 0) - 0.5) * radius * 0.2
  for (let size = radius * 0.6; size > 1.5; size -= Math.max(3.2, radius * 0.24)) {
    b.disc(x + off, y - off, size).line(ring, 0.9)
  }
  b.disc(x + off, y - off, 0.9).fill(ring)
}

/** Lines of grain along a board. */
export function grain(
  b: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  seed = 0,
): void {
  for (let line = 0; line < (width * height) / 170; line++) {
    const length = Math.min(width - 4, 7 + 16 * chance(line, seed))
    const left = x + 2 + (width - 4 - length) * chance(line, seed + 91)
    const top = y + 2 + (height - 4) * chance(line, seed + 57)
    b.path(`M${left} ${top}q${length / 4} -1 ${length / 2} 0t${length / 2} 0`).line(colour, 0.8)
  }
}

export function rivet(b: Brush, x: number, y: number, dark: string, light: string, radius = 1.5): void {
  b.disc(x, y, radius).fill(dark)
  b.disc(x - radius * 0.2, y - radius * 0.25, radius * 0.55).fill(light)
}
