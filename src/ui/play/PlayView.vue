<script setup lang="ts">
import { onUnmounted, watch } from 'vue'
import type { Run } from '../../play/run'
import { game, phase } from '../game'
import Button from '../kit/Button.vue'
import Screen from '../kit/Screen.vue'
import ResultsRecord from '../progress/ResultsRecord.vue'
import RunActions from '../progress/RunActions.vue'
import RaceMeButton from '../sharing/RaceMeButton.vue'
import { endShow, show } from '../theatre'

const props = defineProps<{
  /** Started at once, and again whenever it is replaced. */
  run: Run
  /** What the way out is called, such as "Map". */
  exitLabel: string
  /** With a listener for `next`, the results lead on to the next level. */
  onNext?: () => void
}>()
defineEmits<{ exit: [] }>()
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
onUnmounted(() => game.quit())
</script>

<template>
  <Screen v-if="phase !== 'playing' && !show" :key="phase" :title="phase">
    <ResultsRecord v-if="phase === 'won'" />
    <Button v-if="phase === 'paused'" data-autofocus data-back @click="game.resume()">Resume</Button>
    <Button v-if="phase === 'won' && onNext" data-autofocus @click="onNext()">Next level</Button>
    <Button data-autofocus @click="game.restart()">{{ phase === 'paused' ? 'Restart' : 'Try again' }}</Button>
    <RunActions />
    <RaceMeButton v-if="phase === 'won'" />
    <slot name="actions" />
    <Button @click="$emit('exit')">{{ exitLabel }}</Button>
  </Screen>
</template>
