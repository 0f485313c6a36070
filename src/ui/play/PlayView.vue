<script setup lang="ts">
import { onBeforeUnmount, watch } from 'vue'
import type { Run } from '../../play/run'
import { game, phase, run as running } from '../game'
import { endShow, show } from '../theatre'
import Announcer from './Announcer.vue'
import Hud from './Hud.vue'
import RunCard from './RunCard.vue'

const props = defineProps<{
  /** Started at once, and again whenever it is replaced. */
  run: Run
  /** What the way out is called, such as "Map". */
  exitLabel: string
  /** With this, the results lead on to whatever `next` opens. */
  nextLabel?: string
}>()
defineEmits<{ exit: []; next: [] }>()
/** `actions`: more buttons for the pause and results screens. */
defineSlots<{ actions?: () => unknown }>()

watch(
  () => props.run,
  (run) => {
    endShow()
    game.start(run)
  },
  { immediate: true },
)
// Before it unmounts, since the screen that takes its place may start a run of its own while mounting.
onBeforeUnmount(() => {
  endShow()
  game.quit()
})
</script>

<template>
  <Hud v-if="running && !show" v-show="phase !== 'won'" :run="running" />
  <RunCard
    v-if="running && phase !== 'playing' && !show"
    :key="phase"
    :run="running"
    :exit-label
    :next-label
    @exit="$emit('exit')"
    @next="$emit('next')"
  >
    <slot name="actions" />
  </RunCard>
  <Announcer />
</template>
