import {
  AbstractRenderer,
  GlBufferSystem,
  GlContextSystem,
  GlGeometrySystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  RendererType,
  type ApplicationOptions,
  type Container,
  type Renderer,
  type RenderOptions,
  type WebGLRenderer,
} from 'pixi.js'
import { QuadBatch } from './batch/quadBatch'
import { quadShader } from './batch/quadMesh'
import type { Size } from './packing'
import { nextTask } from './slices'

// Pixi's WebGLRenderer brings sprites, masks, filters and render textures, none of which the scene has. This one is
// put together from the systems that a QuadBatch needs, with stand-ins for the others that those call.

const nothing = (): void => {}

/** The scene is drawn straight to the canvas, at a pixel for a pixel. */
class View {
  canvas!: HTMLCanvasElement
  texture!: { frame: Size }
  screen!: HTMLCanvasElement

  constructor(private readonly renderer: WebGLRenderer) {}

  init({ canvas }: { canvas: HTMLCanvasElement }): void {
    this.canvas = this.screen = canvas
    // The renderer reads its width and height from this.
    this.texture = { frame: { width: canvas.width, height: canvas.height } }
  }

  resize(width: number, height: number): void {
    Object.assign(this.canvas, { width, height })
    Object.assign(this.texture.frame, { width, height })
    // A new or restored context has it already.
    this.renderer.gl.viewport(0, 0, width, height)
  }
}

/** It answers the calls for what draws to textures, clears the canvas and frees idle textures. */
class Unused {
  readonly adaptor = { setFragmentOutputs: nothing }
  readonly onRenderTargetChange = { add: nothing }
  readonly addResourceHash = nothing
}

class Context extends GlContextSystem {
  /** Pixi asks for a dozen, and waits for the GPU's process to answer each. WebGL 2 has these two built in. */
  protected override getExtensions(): void {
    if (this.webGLVersion === 2) return
    this.extensions.vertexArrayObject = this.gl.getExtension('OES_vertex_array_object')!
    this.extensions.uint32ElementIndex = this.gl.getExtension('OES_element_index_uint')!
  }

  /** Pixi would also warn that there is no stencil for masks. */
  protected override validateContext(): void {
    this.supports.nonPowOf2wrapping = this.supports.nonPowOf2mipmaps = this.webGLVersion === 2
  }
}

const named = (classes: object): { name: string; value: never }[] =>
  Object.entries(classes).map(([name, value]) => ({ name, value: value as never }))

class QuadRenderer extends AbstractRenderer<never, ApplicationOptions> {
  constructor() {
    super({
      name: 'webgl',
      type: RendererType.WEBGL,
      systems: named({
        view: View,
        gc: Unused,
        background: Unused,
        renderTarget: Unused,
        context: Context,
        buffer: GlBufferSystem,
        texture: GlTextureSystem,
        geometry: GlGeometrySystem,
        shader: GlShaderSystem,
        state: GlStateSystem,
      }),
      renderPipes: [],
      renderPipeAdaptors: [],
    })
  }

  /** Draws the batches in the order of the tree. Each knows its own place, so no transforms are handed down. */
  override render(what: RenderOptions | Container): void {
    const { children } = 'container' in what ? what.container : what
    for (let index = 0; index < children.length; index++) {
      // `useBatch` puts it last in a container on the stage.
      const batch = children[index]!.children.at(-1)
      if (batch instanceof QuadBatch) batch.render(this as never)
    }
  }

  /** None of these systems calls `eval`. */
  override _unsafeEvalCheck(): void {}
}

/** Starts a renderer, each stage in a task of its own. With no WebGL it fetches Pixi's canvas renderer. */
export async function createRenderer(options: Partial<ApplicationOptions>): Promise<Renderer> {
  const { context } = options
  await nextTask()
  const renderer = context ? new QuadRenderer() : new (await import('./canvasRenderer')).CanvasRenderer()
  // Pixi's extensions are pointer events, accessibility, DOM nodes and filters. The atlases free their own textures.
  await renderer.init({ ...options, skipExtensionImports: true, gcActive: false } as never)
  await nextTask()
  // The first bind compiles it.
  if (context) (renderer as unknown as WebGLRenderer).shader.bind(quadShader, true)
  await nextTask()
  return renderer as Renderer
}
