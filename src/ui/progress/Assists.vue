<script setup lang="ts">
import Slider from '../kit/Slider.vue'
import Toggle from '../kit/Toggle.vue'
import { changeSettings, settings } from '../settings'
import SkipButton from './SkipButton.vue'
</script>

<template>
  <div class="assists" role="group" aria-label="Assists">
    <p class="aside">
      Make the game fit your hands. Wins with an assist open levels like any other, and keep their own times.
    </p>
    <Slider
      label="Game speed"
      :min="0.5"
      :step="0.1"
      :model-value="settings.gameSpeed"
      @update:model-value="changeSettings({ gameSpeed: $event })"
    />
    <Toggle
      label="Unlimited hearts"
      :model-value="settings.unlimitedHearts"
      @update:model-value="changeSettings({ unlimitedHearts: $event })"
    />
    <Toggle
      label="No harm from hazards"
      hint="Pits still send you back"
      :model-value="settings.noHarm"
      @update:model-value="changeSettings({ noHarm: $event })"
    />
    <SkipButton />
  </div>
</template>

<style scoped>
.assists {
  display: flex;
  flex-direction: column;
  gap: var(--gap-small);
}
</style>
