import type { Container } from 'pixi.js'
import { inject, onMounted, onUnmounted, useTemplateRef, type InjectionKey } from 'vue'
import { useApplication } from 'vue3-pixi'
import type { Pen } from '../art/picture'
import type { Atlas } from '../atlas'
import { Layer } from '../batch/layers'
import { QuadBatch } from '../batch/quadBatch'
import type { QuadMesh } from '../batch/quadMesh'
import { useSceneContext } from './sceneContext'

export const meshKey: InjectionKey<QuadMesh> = Symbol('mesh')

/**
 * Puts a batch in the component's `<Container ref="batch">`, and draws it afresh on each frame, past Vue's reactivity.
 * While `changed` says no, the batch may be left as it is.
 */
export function useBatch(
  atlas: Pick<Atlas, 'shown'>,
  draw: (pen: Pen) => void,
  changed?: () => boolean,
): QuadBatch {
  const container = useTemplateRef<Container>('batch')
  const layer = new Layer(atlas, draw, changed)
  const batch = new QuadBatch(inject(meshKey)!, layer, useApplication().value.stage)
  onMounted(() => container.value!.addChild(batch))
  onUnmounted(useSceneContext().layers.add(layer))
  return batch
}
