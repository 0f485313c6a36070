import { Ticker, type Application, type WebGLRenderer } from 'pixi.js'
import { textureOf } from '../batch/quadBatch'
import type { QuadMesh } from '../batch/quadMesh'
import type { SceneContext, Surface } from './sceneContext'

export function surfaceOf({ renderer, stage }: Application, context: SceneContext, mesh: QuadMesh): Surface {
  const { layers, builder } = context
  const { frame } = builder
  const shot = { container: stage }

  // The game has one loop. Pixi would run another for its own housekeeping.
  Ticker.system.autoStart = false
  Ticker.system.stop()

  return {
    upload: (sheet) => void renderer.texture.initSource(textureOf(sheet)),
    render() {
      const { view, scale } = frame
      const { width, height } = context.size
      if (width !== renderer.width || height !== renderer.height) renderer.resize(width, height)
      // The stage is the camera.
      stage.scale.set(scale)
      stage.position.set(Math.round(-view.x * scale), Math.round(-view.y * scale))
      stage.updateLocalTransform()
      const kept = layers.write()
      if ('gl' in renderer) mesh.prepare(renderer as WebGLRenderer, layers.quads, kept)
      renderer.render(shot)
    },
  }
}
