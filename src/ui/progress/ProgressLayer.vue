<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { onSpareKey } from '../controls/spareKey'
import { run } from '../game'
import { changeSettings, settings } from '../settings'
import { replaying } from '../theatre'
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

// Only over a run, so that it can be typed in a level's name.
onSpareKey('Backquote', ({ repeat }) => {
  if (run.value && !repeat) changeSettings({ inspector: !settings.value.inspector })
})
</script>

<template>
  <Inspector v-if="settings.inspector && run" />
  <ReplayScreen v-if="replaying" />
  <StorageAlert />
</template>
