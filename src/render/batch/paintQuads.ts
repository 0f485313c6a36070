import type { ICanvas, ICanvasRenderingContext2D, Matrix } from 'pixi.js'
import { CORNER, QUAD, type QuadRange } from './quads'

/** Where there is no WebGL: paints each quad from the atlas. `place` leads from the quads to the canvas's pixels. */
export function paintQuads(
  context: ICanvasRenderingContext2D,
  { corners, first, end }: QuadRange,
  atlas: ICanvas,
  place: Matrix,
  opacity: number,
): void {
  for (let at = first * QUAD; at < end * QUAD; at += QUAD) {
    const of = (corner: number, field: number): number => corners[at + corner * CORNER + field]!
    const [x, y, left, top] = [of(0, 0), of(0, 1), of(0, 2) * atlas.width, of(0, 3) * atlas.height]
    context.setTransform(place.a, place.b, place.c, place.d, place.tx, place.ty)
    context.transform(of(1, 0) - x, of(1, 1) - y, of(3, 0) - x, of(3, 1) - y, x, y)
    context.globalAlpha = of(0, 4) * opacity
    context.drawImage(
      atlas,
      left,
      top,
      of(2, 2) * atlas.width - left,
      of(2, 3) * atlas.height - top,
      0,
      0,
      1,
      1,
    )
  }
}
