<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { shallowRef } from 'vue'
import Button from '../kit/Button.vue'
import Notice from '../kit/Notice.vue'
import { enlarge, shrink } from './icons'

const supported = document.fullscreenEnabled
const full = shallowRef(Boolean(document.fullscreenElement))
const refused = shallowRef(false)
useEventListener(document, 'fullscreenchange', () => (full.value = Boolean(document.fullscreenElement)))

function toggle(): void {
  refused.value = false
  const change = full.value ? document.exitFullscreen() : document.documentElement.requestFullscreen()
  // A pad's press may not count as a gesture.
  change.catch(() => (refused.value = true))
}
</script>

<template>
  <Button
    v-if="supported"
    :icon="full ? shrink : enlarge"
    :label="full ? 'Leave full screen' : 'Full screen'"
    @click="toggle"
    @blur="refused = false"
  />
  <Teleport v-if="refused" to="main">
    <Notice class="refusal">This browser needs a click, a tap or a key to go full screen.</Notice>
  </Teleport>
</template>

<style scoped>
.refusal {
  position: absolute;
  inset: auto var(--safe-right) var(--safe-bottom) var(--safe-left);
  z-index: var(--layer-notice);
  max-width: 28rem;
  margin-inline: auto;
  pointer-events: none;
}
</style>
