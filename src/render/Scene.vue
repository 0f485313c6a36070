<script setup lang="ts">
import { defineAsyncComponent, onMounted, shallowRef, useTemplateRef, watchEffect } from 'vue'
import { useFrames } from './scene/frames'
import { SceneContext } from './scene/sceneContext'
import { nextTask } from './slices'
import type { SceneProps, SceneStatus } from './view'

const props = defineProps<SceneProps>()
const emit = defineEmits<{ status: [status: SceneStatus] }>()

// Nothing else here imports Pixi, so the context is opened and the art baked while it downloads.
const pixiScene = import('./PixiScene.vue')
const PixiScene = defineAsyncComponent(() => pixiScene)

/** The art has smooth edges already: antialias would fill four samples for each pixel. */
const ATTRIBUTES: WebGLContextAttributes = { alpha: false, antialias: false, depth: false }

const canvas = useTemplateRef('canvas')
const context = new SceneContext({ ...props })
watchEffect(() => context.show({ ...props }))
useFrames(
  context,
  canvas,
  () => props.game,
  (status) => emit('status', status),
)

/** Null where there is no WebGL. */
const gl = shallowRef<WebGLRenderingContext | null>()
onMounted(async () => {
  await nextTask()
  if (!canvas.value) return
  // Sized first: to resize a context is to wait for the GPU's process.
  const sized: HTMLCanvasElement = Object.assign(canvas.value, context.size)
  gl.value = sized.getContext('webgl2', ATTRIBUTES) ?? sized.getContext('webgl', ATTRIBUTES)
})
</script>

<template>
  <canvas ref="canvas" />
  <PixiScene v-if="canvas && gl !== undefined" :context :canvas :gl @failed="emit('status', 'failed')" />
</template>
