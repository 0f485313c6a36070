<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { onUncaughtError } from '../platform/lifecycle'
import { game, phase } from './game'
import Button from './kit/Button.vue'
import * as icons from './kit/icons'
import Notice from './kit/Notice.vue'
import Screen from './kit/Screen.vue'
import { sceneStatus } from './scene'

const crashed = shallowRef(false)
const dismissed = shallowRef(false)
onUncaughtError(() => {
  crashed.value = true
  dismissed.value = false
})

const trouble = computed(() => {
  if (dismissed.value) return null
  if (sceneStatus.value === 'failed') {
    return 'This browser will not let Sawdust draw. Turn on graphics acceleration or allow canvas in its settings, or try another browser.'
  }
  return crashed.value
    ? 'Something went wrong. Reloading should mend it, and the progress that you saved is kept.'
    : null
})

// Nobody should play on without seeing the game.
watch([trouble, sceneStatus, phase], () => (trouble.value || sceneStatus.value === 'lost') && game.pause())

const reload = (): void => location.reload()
</script>

<template>
  <Screen v-if="trouble" title="A jam in the mill" @back="dismissed = true">
    <Notice>{{ trouble }}</Notice>
    <Button :icon="icons.restart" tone="primary" @click="reload">Reload</Button>
  </Screen>
</template>
