import {
  Buffer,
  BufferUsage,
  Geometry,
  State,
  type GlProgram,
  type Matrix,
  type Shader,
  type TextureSource,
  type WebGLRenderer,
} from 'pixi.js'
import { CORNER, QUAD, type QuadRange, type Quads } from './quads'

// `uPlace` is the scale to clip space with the opacity, then the offset.
const vertex = `
  attribute vec4 aCorner;
  attribute float aAlpha;
  uniform vec3 uPlace[2];
  varying vec3 vPaint;
  void main() {
    gl_Position = vec4(aCorner.xy * uPlace[0].xy + uPlace[1].xy, 0.0, 1.0);
    vPaint = vec3(aCorner.zw, aAlpha * uPlace[0].z);
  }`

// Medium precision cannot tell neighbouring pixels of a large atlas apart.
const fragment = `precision highp float;
  uniform sampler2D uAtlas;
  varying vec3 vPaint;
  void main() {
    gl_FragColor = texture2D(uAtlas, vPaint.xy) * vPaint.z;
  }`

// Pixi's own classes would open a second WebGL context, to learn a precision that is stated above.
export const quadShader = { glProgram: { vertex, fragment, _key: 1 } as GlProgram } as Shader

const TRIANGLES = [0, 1, 2, 0, 2, 3]
const BYTES = Float32Array.BYTES_PER_ELEMENT

function indicesOf(quads: number): Uint32Array {
  return new Uint32Array(6 * quads).map((_, index) => 4 * Math.floor(index / 6) + TRIANGLES[index % 6]!)
}

/** The scene's quads on the GPU. Pixi uploads its buffers again after a lost context. */
export class QuadMesh {
  private readonly corners = new Buffer({ data: new Float32Array(), usage: BufferUsage.VERTEX })
  private readonly indices = new Buffer({ data: new Uint32Array(), usage: BufferUsage.INDEX })
  private readonly uniforms = new Float32Array(6)
  private readonly blending = State.for2d()
  private readonly geometry = new Geometry({
    attributes: {
      aCorner: { buffer: this.corners, format: 'float32x4', stride: CORNER * BYTES },
      aAlpha: { buffer: this.corners, format: 'float32', stride: CORNER * BYTES, offset: 4 * BYTES },
    },
    indexBuffer: this.indices,
  })
  private locations!: Record<'uPlace' | 'uAtlas', { location: WebGLUniformLocation }>

  /** Sends all but the first `kept` quads, and binds what the frame's draws share. */
  prepare(renderer: WebGLRenderer, { corners, count }: Quads, kept: number): void {
    if (corners !== this.corners.data) {
      this.indices.data = indicesOf(corners.length / QUAD)
      // Binding the geometry sends it.
      this.corners.setDataWithSize(corners, corners.length, false)
    } else if (count > kept) this.corners.update((count - kept) * QUAD * BYTES, kept * QUAD * BYTES)
    renderer.shader.bind(quadShader, true)
    renderer.state.set(this.blending)
    renderer.geometry.bind(this.geometry, quadShader.glProgram)
    this.locations = renderer.shader._getProgramData(quadShader.glProgram).uniformData as never
  }

  /**
   * Draws a range in one call. An atlas that has a `unit` to itself stays bound from frame to frame.
   * `place` leads from the quads to the canvas's pixels. It may move and scale, but not turn.
   */
  draw(
    renderer: WebGLRenderer,
    { first, end }: QuadRange,
    atlas: TextureSource,
    unit: 0 | 1,
    place: Matrix,
    opacity: number,
  ): void {
    const { uniforms, locations } = this
    const { gl, width, height } = renderer
    uniforms[0] = (2 * place.a) / width
    uniforms[1] = (-2 * place.d) / height
    uniforms[2] = opacity
    uniforms[3] = (2 * place.tx) / width - 1
    uniforms[4] = 1 - (2 * place.ty) / height
    renderer.texture.bind(atlas, unit)
    gl.uniform1i(locations.uAtlas.location, unit)
    gl.uniform3fv(locations.uPlace.location, uniforms)
    renderer.geometry.draw('triangle-list', 6 * (end - first), 6 * first)
  }
}
