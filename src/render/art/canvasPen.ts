import { Brush, TURN } from './brush'
import type { Pen } from './picture'

/** Paints pictures straight on a canvas, in its present transform. For icons: it needs no Pixi and no atlas. */
export function canvasPen(context: CanvasRenderingContext2D): Pen {
  const brush = new Brush(context)
  return {
    put(picture, x, y, angle = 0, wide = 1, tall = wide, alpha = 1) {
      context.globalAlpha = alpha
      brush.at(
        x,
        y,
        () => brush.box(...picture.bounds).inside(() => picture.paint(brush)),
        wide,
        angle / TURN,
        tall,
      )
      context.globalAlpha = 1
    },
  }
}
