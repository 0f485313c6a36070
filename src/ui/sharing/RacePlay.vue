<script setup lang="ts">
import { computed, onBeforeUnmount, watchEffect } from 'vue'
import type { Level } from '../../level/level'
import type { Track } from '../../replay/playback'
import { phase } from '../game'
import { rival } from '../scene'
import { formatTime } from '../time'
import { fairWin } from './fairWin'
import SharedPlay from './SharedPlay.vue'

const { ticks, track } = defineProps<{ level: Level; ticks: number; track: Track }>()

watchEffect(() => (rival.value = { kind: 'rival', track }))
onBeforeUnmount(() => (rival.value = null))

const standing = computed(() => {
  if (!fairWin.value) return `Time to beat: ${formatTime(ticks)}`
  const lead = ticks - fairWin.value.current.tick
  if (lead === 0) return 'A dead heat!'
  return lead > 0 ? `You won the race by ${formatTime(lead)}!` : `Your rival won by ${formatTime(-lead)}.`
})
</script>

<template>
  <SharedPlay :level>
    <p class="standing">{{ standing }}</p>
  </SharedPlay>
  <p v-if="phase === 'playing'" class="standing target">To beat: {{ formatTime(ticks) }}</p>
</template>

<style scoped>
.standing {
  order: -1;
  width: 100%;
  padding: 0.25rem var(--gap);
  border-radius: var(--round);
  background: var(--ink);
  color: var(--paper);
  text-align: center;
}

.target {
  position: absolute;
  inset: var(--safe-top) 0 auto;
  z-index: var(--layer-hud);
  width: fit-content;
  margin-inline: auto;
  font-size: var(--text-small);
  pointer-events: none;
}

@media (width < 40rem) {
  .target {
    inset: calc(var(--safe-top) + var(--target) + var(--gap)) var(--safe-right) auto auto;
  }
}
</style>
