<script setup lang="ts">
import Slider from '../kit/Slider.vue'
import Toggle from '../kit/Toggle.vue'
import { changeSettings, settings } from '../settings'
</script>

<template>
  <Slider
    label="Music"
    :model-value="settings.musicVolume"
    @update:model-value="changeSettings({ musicVolume: $event })"
  />
  <Slider
    label="Effects"
    :model-value="settings.effectsVolume"
    @update:model-value="changeSettings({ effectsVolume: $event })"
  />
  <Toggle
    label="Mute"
    :model-value="settings.muted"
    @update:model-value="changeSettings({ muted: $event })"
  />
</template>
