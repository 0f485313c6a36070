<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import { run } from '../game'
import { changeSettings, settings } from '../settings'
import { show } from '../theatre'
import { useGhosts } from './ghosts'
import { useRecorder } from './recorder'
import ReplayScreen from './replay/ReplayScreen.vue'
import StorageAlert from './StorageAlert.vue'
import { useTuning } from './tuning'
import { useVisit } from './visit'

const Inspector = defineAsyncComponent(() => import('../inspector/Inspector.vue'))

useTuning()
useRecorder()
useVisit()
useGhosts()

// Only over a run, so that typing a level's name or choosing a key is left alone.
onKeyStroke(
  ({ code, ctrlKey, metaKey, altKey }) => code === 'Backquote' && !(ctrlKey || metaKey || altKey),
  () => run.value && changeSettings({ inspector: !settings.value.inspector }),
  { dedupe: true },
)
</script>

<template>
  <Inspector v-if="settings.inspector && run" />
  <ReplayScreen v-if="show?.purpose === 'replay'" />
  <StorageAlert />
</template>
