<script setup lang="ts">
import { onScopeDispose, shallowRef, watch } from 'vue'
import type { Phase } from '../../play/phases'
import type { EventType } from '../../sim/events'
import { game, phase } from '../game'
import { formatTime } from '../time'

/** A screen reader speaks only what changes, so each piece of news is a new node, even in the same words. */
const news = shallowRef({ count: 0, text: '' })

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
  if (words) news.value = { count: news.value.count + 1, text: words() }
}
onScopeDispose(game.happened.listen(({ type }) => say(onEvent[type])))
watch(phase, (now) => say(onPhase[now]))
</script>

<template>
  <p class="spoken" aria-live="polite" aria-atomic="true">
    <span :key="news.count">{{ news.text }}</span>
  </p>
</template>
