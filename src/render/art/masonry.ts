import type { Brush } from './brush'
import { lot } from './chance'

/** Lays courses of bricks or boards over a box, each row half a brick along. `luck` repeats with the box. */
export function courses(
  [width, height]: readonly [number, number],
  [long, thick]: readonly [number, number],
  lay: (x: number, y: number, luck: number) => void,
): void {
  for (let row = 0; row < height / thick; row++) {
    for (let brick = 0; brick < width / long; brick++)
      lay((brick + (row % 2) / 2) * long, row * thick, lot(brick, row))
  }
}

/** A block with a lit top and a shaded foot. */
export function bevelled(
  b: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  round = 2,
): void {
  b.box(x, y, width, height, round).fill(colour)
  b.box(x + 1, y, width - 2, 1.6, 1).fill('#ffffff2a')
  b.box(x, y + height - 2.2, width, 2.2, [0, 0, round, round]).fill('#00000026')
}

/** A round-headed opening that stands on (`x`, `y`). */
export function arch(b: Brush, x: number, y: number, width: number, height: number): Brush {
  return b.box(x - width / 2, y - height, width, height, [width / 2, width / 2, 0, 0])
}

/** A spoked wheel round the origin. With no teeth it is a pulley. */
export function cog(
  b: Brush,
  radius: number,
  teeth: number,
  spokes: number,
  colour: string,
  edge: string,
): void {
  const rim = Math.max(2, radius * 0.16)
  for (let spoke = 0; spoke < spokes; spoke++) {
    b.at(
      0,
      0,
      () => b.path(`M${-rim / 2} 0L${-rim / 3} ${rim - radius}h${rim / 1.5}L${rim / 2} 0`).fill(colour),
      1,
      spoke / spokes,
    )
  }
  const pitch = (Math.PI * radius) / teeth
  for (let tooth = 0; tooth < teeth; tooth++) {
    b.at(
      0,
      0,
      () =>
        b
          .path(
            `M${-pitch * 0.6} ${2 - radius}l${pitch * 0.25} ${-pitch - 2}h${pitch * 0.7}l${pitch * 0.25} ${pitch + 2}`,
          )
          .fill(colour),
      1,
      tooth / teeth,
    )
  }
  b.disc(0, 0, radius - rim / 2).line(colour, rim)
  b.disc(0, 0, radius - rim * 0.7).line(edge, rim / 7)
  b.disc(0, 0, rim * 1.4).fill(colour)
  b.disc(0, 0, rim * 0.75).line(edge, rim / 4)
}

/** A chain that hangs from (`x`, `y`). */
export function chain(b: Brush, x: number, y: number, length: number, colour: string, size = 1): void {
  for (let down = y; down < y + length; down += 9 * size) {
    b.box(x - 2 * size, down, 4 * size, 6.5 * size, 2 * size).line(colour, 1.2 * size)
    b.path(`M${x} ${down + 5.5 * size}v${4.5 * size}`).line(colour, 1.5 * size)
  }
}
