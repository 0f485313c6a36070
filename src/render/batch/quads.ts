import type { Pen, Picture } from '../art/picture'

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

/**
 * A pen that writes each picture as four corners, in the form that the GPU reads. V8 allocates each fraction that is
 * passed in a call, unless it inlines the call. It does that while `put` is under 75 bytes of bytecode, and this is the
 * only class of pen that the calling code has ever met.
 */
export class Quads implements Pen {
  /** Replaced by a longer one when it is full. */
  corners = new Float32Array(1024 * QUAD)
  count = 0
  /** The table of the atlas that the pictures are in. */
  frames: ArrayLike<number> = []
  // How the picture that is being put lies. What was left out is NaN.
  private x = NaN
  private y = NaN
  private angle = NaN
  private wide = NaN
  private tall = NaN
  private alpha = NaN

  /** Given a `list`, it adds the pictures to that and writes none. */
  constructor(private readonly list?: Set<Picture>) {}

  put(
    picture: Picture,
    x: number,
    y: number,
    angle?: number,
    wide?: number,
    tall?: number,
    alpha?: number,
  ): void {
    this.x = x
    this.y = y
    this.angle = +angle!
    this.wide = +wide!
    this.tall = +tall!
    this.alpha = +alpha!
    this.write(picture)
  }

  private write(picture: Picture): void {
    if (this.list) return void this.list.add(picture)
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
