import type { Pen } from '../art/picture'
import type { Sheet } from '../sheet'
import { Quads, type QuadRange } from './quads'

const NO_FRAMES = new Float32Array()

/** Pictures from one atlas, and where their quads lie among those of all the layers. */
export class Layer implements QuadRange {
  corners = NO_FRAMES
  frames: ArrayLike<number> = NO_FRAMES
  first = 0
  end = 0

  /** With no `changed`, it is drawn afresh for each frame. Otherwise it may be left as it is while that says no. */
  constructor(
    readonly atlas: { readonly shown?: Sheet },
    readonly draw: (pen: Pen) => void,
    readonly changed?: () => boolean,
  ) {}
}

/** Keeps all the layers' quads in one array, those that seldom change first, so that a frame makes one small upload. */
export class Layers {
  readonly quads = new Quads()
  private all: readonly Layer[] = []
  private reordered = false

  /** Returns a function that takes it out again. */
  add(layer: Layer): () => void {
    this.use([...this.all, layer].sort((a, b) => Number(!a.changed) - Number(!b.changed)))
    return () => this.use(this.all.filter((other) => other !== layer))
  }

  /** Draws the first layer that has changed, and all after it. Returns how many quads it left as they were. */
  write(): number {
    const { quads, all } = this
    let writing = this.reordered
    let kept = (quads.count = 0)
    this.reordered = false
    for (let index = 0; index < all.length; index++) {
      const layer = all[index]!
      const frames = layer.atlas.shown?.frames ?? NO_FRAMES
      writing = !layer.changed || layer.changed() || writing || frames !== layer.frames
      if (!writing) {
        kept = quads.count = layer.end
        continue
      }
      layer.frames = quads.frames = frames
      layer.first = quads.count
      layer.draw(quads)
      layer.corners = quads.corners
      layer.end = quads.count
    }
    return kept
  }

  private use(all: readonly Layer[]): void {
    this.all = all
    this.reordered = true
  }
}
