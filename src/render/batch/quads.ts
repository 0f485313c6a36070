import type { Picture } from '../art/picture'
import { PosedPen } from './posedPen'

/** Numbers to a picture in a table of frames: its left, top, right and bottom in the level, then in the atlas. */
export const FRAME = 8
/** Numbers to a corner: x and y, the same in the atlas from 0 to 1, and alpha. */
export const CORNER = 5
/** Corners run clockwise from the picture's top left. */
export const QUAD = 4 * CORNER

/** The quads from `first` up to `end`, and the atlas's table that they were written with. */
export interface QuadRange {
  readonly corners: Float32Array
  readonly frames: ArrayLike<number>
  readonly first: number
  readonly end: number
}

/** A pen that writes each picture as four corners, in the form that the GPU reads. */
export class Quads extends PosedPen {
  /** Replaced by a longer one when it is full. */
  corners = new Float32Array(1024 * QUAD)
  count = 0
  /** The table of the atlas that the pictures are in. */
  frames: ArrayLike<number> = []

  protected write(picture: Picture): void {
    const { x, y } = this
    const angle = Number.isNaN(this.angle) ? 0 : this.angle
    const wide = Number.isNaN(this.wide) ? 1 : this.wide
    const tall = Number.isNaN(this.tall) ? wide : this.tall
    const alpha = Number.isNaN(this.alpha) ? 1 : this.alpha
    const at = this.count++ * QUAD
    if (at === this.corners.length) this.grow()
    const { corners, frames } = this
    const frame = picture.id * FRAME
    const cos = angle === 0 ? 1 : Math.cos(angle)
    const sin = angle === 0 ? 0 : Math.sin(angle)
    for (let corner = 0; corner < 4; corner++) {
      const side = frame + (corner === 1 || corner === 2 ? 2 : 0)
      const end = frame + (corner < 2 ? 1 : 3)
      const across = frames[side]! * wide
      const down = frames[end]! * tall
      const to = at + corner * CORNER
      corners[to] = x + across * cos - down * sin
      corners[to + 1] = y + across * sin + down * cos
      corners[to + 2] = frames[side + 4]!
      corners[to + 3] = frames[end + 4]!
      corners[to + 4] = alpha
    }
  }

  private grow(): void {
    const longer = new Float32Array(2 * this.corners.length)
    longer.set(this.corners)
    this.corners = longer
  }
}
