<script setup lang="ts">
import { onScopeDispose, shallowRef, watch } from 'vue'
import type { Phase } from '../../play/phases'
import type { EventType } from '../../sim/events'
import { game, phase } from '../game'
import { formatTime } from '../time'

const news = shallowRef('')

const onEvent: Partial<Record<EventType, () => string>> = {
  hit: () => (game.run?.kind === 'level' ? `Hit. Hearts left: ${game.run.current.lives}.` : 'Missed.'),
  'checkpoint-lit': () => 'Checkpoint.',
  'screw-taken': () => 'Screw found.',
  'key-taken': () => 'Key found.',
  'door-opened': () => 'Door open.',
}
const onPhase: Partial<Record<Phase, () => string>> = {
  playing: () => 'Playing.',
  paused: () => 'Paused.',
  won: () => `You won, in ${formatTime(game.run?.current.tick ?? 0)} seconds.`,
  'game-over': () => 'Game over.',
}

const say = (words?: () => string): void => {
  if (words) news.value = words()
}
onScopeDispose(game.happened.listen(({ type }) => say(onEvent[type])))
watch(phase, (now) => say(onPhase[now]))
</script>

<template>
  <p class="spoken" aria-live="polite" aria-atomic="true">{{ news }}</p>
</template>
