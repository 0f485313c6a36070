<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { RouterView } from 'vue-router'
import ControlsLayer from './controls/ControlsLayer.vue'
import SceneView from './SceneView.vue'

const ProgressLayer = defineAsyncComponent(() => import('./progress/ProgressLayer.vue'))
const SoundLayer = defineAsyncComponent(() => import('./sound/SoundLayer.vue'))
</script>

<template>
  <main>
    <SceneView />
    <ControlsLayer />
    <RouterView />
    <ProgressLayer />
    <SoundLayer />
  </main>
</template>
