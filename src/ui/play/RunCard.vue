<script setup lang="ts">
import { computed } from 'vue'
import type { Run } from '../../play/run'
import { pauseReason } from '../controls/devices'
import { useRoomForJump } from '../controls/touch/jumpOverResults'
import { game, phase } from '../game'
import Button from '../kit/Button.vue'
import * as icons from '../kit/icons'
import Notice from '../kit/Notice.vue'
import Screen from '../kit/Screen.vue'
import ResultsRecord from '../progress/ResultsRecord.vue'
import RunActions from '../progress/RunActions.vue'
import { sceneStatus } from '../scene'
import RaceMeButton from '../sharing/RaceMeButton.vue'
import { runName } from './runName'

/** The pause, results and game-over screens: one card, whose first button is what most players want next. */
const props = defineProps<{ run: Run; exitLabel: string; nextLabel?: string }>()
const emit = defineEmits<{ exit: []; next: [] }>()

const roomForJump = useRoomForJump()
const paused = computed(() => phase.value === 'paused')
const won = computed(() => phase.value === 'won')
const isTestPlay = computed(() => props.run.kind === 'level' && props.run.origin === 'editor')
const title = computed(() => {
  if (paused.value) return 'Paused'
  if (won.value) return 'Level clear!'
  return props.run.kind === 'catch' ? 'Dropped one!' : 'Out of hearts'
})
const lead = computed(() => {
  if (paused.value) return { label: 'Resume', icon: icons.play, press: () => game.resume() }
  if (won.value && props.nextLabel)
    return { label: props.nextLabel, icon: icons.play, press: () => emit('next') }
  return null
})
const again = computed(() => (paused.value ? 'Restart' : won.value ? 'Play again' : 'Try again'))
</script>

<template>
  <Screen :title :curtain-call="!paused" class="card" :style="!paused && roomForJump">
    <p v-if="!won" class="name">{{ runName(run) }}</p>
    <Notice v-if="paused && pauseReason">{{ pauseReason }}</Notice>
    <Notice v-if="sceneStatus === 'lost'"
      >The browser has taken the picture away. The game waits until it is back.</Notice
    >
    <ResultsRecord v-if="won || (!paused && run.kind === 'catch')" />
    <div class="buttons">
      <Button
        v-if="lead"
        :icon="lead.icon"
        tone="primary"
        class="lead"
        data-autofocus
        :data-back="paused || undefined"
        @click="lead.press"
        >{{ lead.label }}</Button
      >
      <Button
        :icon="icons.restart"
        :tone="lead ? undefined : 'primary'"
        :class="{ lead: !lead }"
        data-autofocus
        @click="game.restart()"
        >{{ again }}</Button
      >
      <RunActions />
      <RaceMeButton v-if="won" />
      <slot />
      <Button v-if="paused" :icon="icons.sliders" @click="$router.push('/settings')">Settings</Button>
      <Button v-else-if="!won" :icon="icons.heart" @click="$router.push('/assists')">Assists</Button>
      <Button
        :icon="nextLabel ? icons.map : icons.back"
        :data-back="!paused || undefined"
        :data-start="(!paused && isTestPlay) || undefined"
        @click="emit('exit')"
        >{{ exitLabel }}</Button
      >
    </div>
  </Screen>
</template>

<style scoped>
/* The card is centred between these two, until one of them is down to the room that Jump needs. */
.card::before,
.card::after {
  content: '';
  flex: 1;
}

.card::before {
  min-width: calc(var(--jump-left, 0px) + var(--gap-small) - var(--safe-left));
}

.card::after {
  min-width: calc(var(--jump-right, 0px) + var(--gap-small) - var(--safe-right));
}

.name {
  color: var(--ink-soft);
  font-size: var(--text-large);
  text-align: center;
  overflow-wrap: anywhere;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem;
}

.buttons > :deep(button) {
  flex: 1 1 auto;
  padding-inline: 0.5em;
  white-space: nowrap;
}

.buttons > .lead {
  min-width: 55%;
  font-size: var(--text-large);
}

@media (height < 23rem) {
  .name {
    font-size: 1rem;
  }

  .buttons {
    gap: var(--gap-small);
    font-size: var(--text-small);
  }

  .buttons > .lead {
    min-width: 0;
    font-size: 1rem;
  }
}

@media (orientation: portrait), (height > 30rem) {
  .buttons > .lead {
    min-width: 100%;
    min-height: 3.25rem;
  }

  .buttons > :deep(button:not(.lead)) {
    min-width: 38%;
  }
}
</style>
