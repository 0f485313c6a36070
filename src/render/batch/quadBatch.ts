import { CanvasSource, RenderContainer, type Container, type Renderer, type WebGLRenderer } from 'pixi.js'
import type { Sheet } from '../sheet'
import type { Layer } from './layers'
import { paintQuads } from './paintQuads'
import type { QuadMesh } from './quadMesh'
import type { QuadRange } from './quads'

export const textureOf = (sheet: Sheet): CanvasSource =>
  (sheet.texture ??= new CanvasSource({ resource: sheet.canvas, resolution: 1 }))

/**
 * A Pixi node that shows any number of pictures from one atlas. A sprite for each would cost more: Pixi checks,
 * transforms and packs every sprite that moves.
 */
export class QuadBatch extends RenderContainer {
  /** It lies on the canvas, wherever the camera is. */
  pinned = false
  /** Multiplies the alpha of each picture. */
  opacity = 1
  /** Called with what it has just drawn. */
  rendered?: (quads: QuadRange) => void

  constructor(
    private readonly mesh: QuadMesh,
    private readonly layer: Layer,
    private readonly camera: Container,
  ) {
    super({})
  }

  override render(renderer: Renderer): void {
    const { layer, pinned, opacity } = this
    const { shown } = layer.atlas
    if (!shown || layer.first === layer.end) return
    if (pinned) this.updateLocalTransform()
    const place = (pinned ? this : this.camera).localTransform
    if ('canvasContext' in renderer)
      paintQuads(renderer.canvasContext.activeContext, layer, shown.canvas, place, opacity)
    else this.mesh.draw(renderer as WebGLRenderer, layer, textureOf(shown), pinned ? 1 : 0, place, opacity)
    this.rendered?.(layer)
  }
}
