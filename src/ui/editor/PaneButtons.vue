<script setup lang="ts">
import Button from '../kit/Button.vue'
import * as kit from '../kit/icons'
import { useEditor } from './editor'
import * as icons from './icons'
import { ZOOM_STEP } from './toolbox'

const { draft, commands, zoomBy } = useEditor()
</script>

<template>
  <div class="corner">
    <template v-if="draft.selection">
      <Button :icon="icons.copy" label="Duplicate the selection" @click="commands.duplicate" />
      <Button :icon="kit.trash" label="Delete the selection" tone="danger" @click="commands.remove" />
    </template>
    <Button class="zoom" :icon="kit.minus" label="Zoom out" @click="zoomBy(1 / ZOOM_STEP)" />
    <Button class="zoom" :icon="kit.plus" label="Zoom in" @click="zoomBy(ZOOM_STEP)" />
  </div>
</template>

<style scoped>
.corner {
  position: absolute;
  right: var(--gap-small);
  bottom: var(--gap-small);
  display: flex;
  gap: var(--gap-small);
}

@media (orientation: landscape) {
  .corner {
    bottom: var(--edge-bottom);
  }
}

/* Fingers pinch, and have less room to spare. */
[data-device='touch'] .corner .zoom {
  display: none;
}
</style>
