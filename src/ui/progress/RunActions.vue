<script setup lang="ts">
import { computed } from 'vue'
import { game, phase, run } from '../game'
import Button from '../kit/Button.vue'
import { settings } from '../settings'
import { eye, ghost } from './icons'
import { watchAttempts, watchRoute } from './replay/shows'
import SkipButton from './SkipButton.vue'
import { gameOvers, guided } from './visit'

/** Game-overs in one visit before help is offered. */
const A_FEW = 3

const level = computed(() => (run.value?.kind === 'level' ? run.value : null))
const stuck = computed(() => phase.value === 'game-over' && gameOvers.value >= A_FEW)
const assisting = computed(() => {
  const { gameSpeed, unlimitedHearts, noHarm } = settings.value
  return phase.value !== 'won' && (gameSpeed < 1 || unlimitedHearts || noHarm)
})

function showMe(): void {
  guided.value = true
  game.restart()
}
</script>

<template>
  <template v-if="level">
    <template v-if="level.origin === 'campaign' && (phase === 'paused' || stuck)">
      <Button v-if="guided" :icon="eye" @click="watchRoute(level)">Watch the way</Button>
      <Button v-else :icon="ghost" @click="showMe">Show me</Button>
    </template>
    <SkipButton v-if="stuck || assisting" />
    <!-- Only the first ten minutes of a run are recorded. -->
    <Button
      v-if="phase === 'won' && level.inputs.length === level.current.tick"
      :icon="eye"
      @click="watchAttempts(level)"
    >
      Watch attempts
    </Button>
  </template>
</template>
