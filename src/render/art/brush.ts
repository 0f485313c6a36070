import { blankCanvas, discard } from './canvas'
import { tinted, type Tint } from './tint'

export const INK = '#3a2417'
export const TURN = 2 * Math.PI

type Paint = string | CanvasGradient

/** Vector drawing in a chain: name a shape, then fill it, outline it or paint inside it. */
export class Brush {
  private shape = new Path2D()

  /** Whether it paints a theme after dark. */
  readonly night: boolean

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private tint?: Tint,
  ) {
    this.night = tint !== undefined
    context.lineCap = context.lineJoin = 'round'
  }

  /** SVG path data. */
  path(data?: string): this {
    this.shape = new Path2D(data)
    return this
  }

  box(x: number, y: number, width: number, height: number, round: number | number[] = 0): this {
    this.path().shape.roundRect(x, y, width, height, round)
    return this
  }

  disc(x: number, y: number, radius: number, tall = radius): this {
    this.path().shape.ellipse(x, y, radius, tall, 0, 0, TURN)
    return this
  }

  /** Part of a circle; the angles are in turns, clockwise from the right. */
  arc(x: number, y: number, radius: number, from: number, to: number): this {
    this.path().shape.arc(x, y, radius, from * TURN, to * TURN)
    return this
  }

  /** A saw, a gear or a star: `tooth` is repeated round the origin, as [share of a tooth, radius] corners. */
  toothed(teeth: number, tooth: readonly (readonly [number, number])[]): this {
    this.path()
    for (let index = 0; index < teeth; index++) {
      for (const [share, radius] of tooth) {
        const angle = ((index + share) / teeth) * TURN
        this.shape.lineTo(Math.sin(angle) * radius, -Math.cos(angle) * radius)
      }
    }
    this.shape.closePath()
    return this
  }

  /** All that lies under a curve, down to `floor`. */
  ridge(from: number, to: number, floor: number, heightAt: (x: number) => number, step = 4): this {
    this.path(`M${from} ${floor}`)
    for (let x = from; x <= to; x += step) this.shape.lineTo(x, heightAt(x))
    this.shape.lineTo(to, floor)
    return this
  }

  fill(paint: Paint): this {
    this.context.fillStyle = this.toned(paint)
    this.context.fill(this.shape)
    return this
  }

  line(paint: Paint, width = 1): this {
    this.context.strokeStyle = this.toned(paint)
    this.context.lineWidth = width
    this.context.stroke(this.shape)
    return this
  }

  /** The outline that sets what can be touched apart from the scenery. */
  ink(width = 1.6): this {
    return this.line(INK, width)
  }

  /** Paints within the shape, which stays the current one. */
  inside(paint: () => void): this {
    const { shape } = this
    this.context.save()
    this.context.clip(shape)
    paint()
    this.context.restore()
    this.shape = shape
    return this
  }

  at(x: number, y: number, paint: () => void, scale = 1, turns = 0, scaleY = Math.abs(scale)): void {
    this.context.save()
    this.context.translate(x, y)
    this.context.rotate(turns * TURN)
    this.context.scale(scale, scaleY)
    paint()
    this.context.restore()
  }

  /**
   * Fills from y = 0 to `height`, and a band past each end, in `count` bands. `paintAt` is given a band's share of the
   * way down. They meet on whole device pixels, so that see-through ones stack with no line between.
   */
  bands(x: number, width: number, height: number, count: number, paintAt: (down: number) => Paint): void {
    const { context } = this
    const { d: scale } = context.getTransform()
    const topOf = (band: number): number => Math.round(((band * height) / count) * scale) / scale
    for (let band = -1; band <= count; band++) {
      context.fillStyle = this.toned(paintAt(Math.max(0, Math.min(1, (band + 0.5) / count))))
      context.fillRect(x, topOf(band), width, topOf(band + 1) - topOf(band))
    }
  }

  /**
   * Paints a pattern once, aside. It may spill `spill` over its edges. Within `use`, `repeat` copies it to the origin
   * and the eight places round that.
   */
  pattern(
    width: number,
    height: number,
    spill: number,
    paint: (b: Brush) => void,
    use: (repeat: () => void) => void,
  ): void {
    const { a: scale } = this.context.getTransform()
    const margin = Math.ceil(spill * scale)
    const stamp = blankCanvas(Math.ceil(width * scale) + 2 * margin, Math.ceil(height * scale) + 2 * margin)
    const brush = new Brush(stamp, this.tint)
    brush.at(margin, margin, () => paint(brush), scale)
    use(() => {
      for (const x of [-width, 0, width]) {
        for (const y of [-height, 0, height])
          this.at(x, y, () => this.context.drawImage(stamp.canvas, -margin, -margin), 1 / scale)
      }
    })
    discard(stamp.canvas)
  }

  /** Paints only over what is already there. */
  glaze(paint: () => void): void {
    this.context.save()
    this.context.globalCompositeOperation = 'source-atop'
    paint()
    this.context.restore()
  }

  /** Paints what gives light: the night's tint leaves it alone. */
  lit(paint: () => void): void {
    const { tint } = this
    this.tint = undefined
    paint()
    this.tint = tint
  }

  fade(x1: number, y1: number, x2: number, y2: number, ...colours: string[]): CanvasGradient {
    return this.spread(this.context.createLinearGradient(x1, y1, x2, y2), colours)
  }

  halo(x: number, y: number, radius: number, ...colours: string[]): CanvasGradient {
    return this.spread(this.context.createRadialGradient(x, y, 0, x, y, radius), colours)
  }

  /** A soft round light. `colour` is #rrggbb. */
  glow(x: number, y: number, radius: number, colour: string, strength = 0.6): void {
    const stops = [1, 0.55, 0.25, 0.08, 0].map((share) => faint(colour, share * strength))
    this.lit(() => this.disc(x, y, radius).fill(this.halo(x, y, radius, ...stops)))
  }

  private toned<T extends Paint>(paint: T): T | string {
    return this.tint && typeof paint === 'string' ? tinted(paint, this.tint) : paint
  }

  private spread(gradient: CanvasGradient, colours: string[]): CanvasGradient {
    colours.forEach((colour, index) =>
      gradient.addColorStop(index / (colours.length - 1), this.toned(colour)),
    )
    return gradient
  }
}

/** A #rrggbb colour, made see-through. */
export function faint(colour: string, alpha: number): string {
  return colour + (256 + Math.round(alpha * 255)).toString(16).slice(1)
}
