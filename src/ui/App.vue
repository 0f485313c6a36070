<script setup lang="ts">
import { until } from '@vueuse/core'
import { defineAsyncComponent, onMounted } from 'vue'
import { onLookingAway } from '../platform/lifecycle'
import ControlsLayer from './controls/ControlsLayer.vue'
import { game } from './game'
import { storeForOffline } from './release/release'
import { sceneStatus } from './scene'
import SceneView from './SceneView.vue'
import Screens from './Screens.vue'
import { settings } from './settings'
import Trouble from './Trouble.vue'

const ProgressLayer = defineAsyncComponent(() => import('./progress/ProgressLayer.vue'))
const SoundLayer = defineAsyncComponent(() => import('./sound/SoundLayer.vue'))

onLookingAway(() => game.pause())

// Sound and the offline copy wait for the first frame, so that they do not share its download.
onMounted(async () => {
  await until(sceneStatus).not.toBe('loading')
  await storeForOffline()
})
</script>

<template>
  <main :class="{ 'reduced-motion': settings.reducedMotion }">
    <SceneView />
    <ControlsLayer />
    <Screens />
    <ProgressLayer />
    <SoundLayer v-if="sceneStatus !== 'loading'" />
    <Trouble />
  </main>
</template>
