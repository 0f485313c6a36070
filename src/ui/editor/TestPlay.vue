<script setup lang="ts">
import type { LevelRun } from '../../play/run'
import { device } from '../controls/inUse'
import Prompt from '../controls/Prompt.vue'
import { phase } from '../game'
import Button from '../kit/Button.vue'
import * as icons from '../kit/icons'
import PlayView from '../play/PlayView.vue'
import { useEditor } from './editor'

defineProps<{ run: LevelRun }>()
const { stopPlaying } = useEditor()
</script>

<template>
  <PlayView :run exit-label="Editor" @exit="stopPlaying" />
  <Button
    v-if="phase === 'playing'"
    class="return"
    :icon="icons.pencil"
    title="Edit (T)"
    data-start
    @click="stopPlaying"
    >Edit <Prompt v-if="device === 'pad'" action="pause" aria-hidden="true"
  /></Button>
</template>

<style scoped>
.return {
  position: absolute;
  inset: var(--safe-top) 0 auto;
  z-index: var(--layer-hud);
  width: fit-content;
  margin-inline: auto;
}

/* Under Pause, where the hearts leave no room beside it. */
@media (width < 40rem) {
  .return {
    inset: calc(var(--safe-top) + var(--target) + var(--gap-large)) var(--safe-right) auto auto;
  }
}
</style>
