<script setup lang="ts">
import { useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useServices } from '../../app/services'
import { chosenFriend } from '../../progress/story'
import Scene from '../../render/Scene.vue'
import { loadLookOnce } from '../../themes/load'
import { useBackdrop } from './backdrop'

const services = useServices()
const { notch } = services.devices
const { game } = services.play
const { editorPreview, framing, ghosts, looks, sceneStatus, touchSpace, upcoming } = services.scene
const { save } = services.save
const { settings } = services.settings
const { attracting, playback, replayPlayer } = services.replays

/** Past three device pixels to a CSS pixel, nobody sees the difference and phones run hot. */
const SHARPEST = 3

const { width, height } = useElementSize(useTemplateRef('frame'))
const { pixelRatio } = useDevicePixelRatio()
const { still, reducedMotion } = useBackdrop()

const viewport = computed(() => ({
  width: width.value,
  height: height.value,
  ratio: Math.min(pixelRatio.value, SHARPEST),
}))
const covered = computed(() => {
  const inset = (side: 'top' | 'right' | 'bottom' | 'left'): number =>
    Math.max(touchSpace.value.covered[side], notch.value[side])
  return {
    top: inset('top'),
    right: inset('right'),
    bottom: touchSpace.value.deck ? 0 : inset('bottom'),
    left: inset('left'),
  }
})
const loadLook = loadLookOnce.bind(null, looks)
const shownGhosts = computed(() => playback.value?.ghosts ?? ghosts.value)
</script>

<template>
  <div
    ref="frame"
    class="scene"
    :style="{ bottom: `${touchSpace.deck}px` }"
    :data-scene="sceneStatus"
    aria-hidden="true"
  >
    <Scene
      v-if="width > 0 && height > 0"
      :game="playback ? replayPlayer : game"
      :editor-preview
      :load-look
      :upcoming
      :ghosts="shownGhosts"
      :friend="chosenFriend(save)"
      :viewport
      :covered
      :framing
      :attract="attracting"
      :still
      :reduced-motion
      :quality="settings.quality"
      @status="sceneStatus = $event"
    />
  </div>
</template>

<style scoped>
.scene {
  position: absolute;
  inset: 0;
  min-height: 1px;
  overflow: hidden;
}

.scene :deep(canvas) {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
