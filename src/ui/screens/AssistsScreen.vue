<script setup lang="ts">
import Screen from '../kit/Screen.vue'
import Slider from '../kit/Slider.vue'
import Toggle from '../kit/Toggle.vue'
import SkipButton from '../progress/SkipButton.vue'
import { goBack } from '../routes'
import { changeSettings, settings } from '../settings'
</script>

<template>
  <Screen title="Assists" @back="goBack('/settings')">
    <div class="assists stack">
      <p class="aside">
        Make the game fit your hands. Wins with an assist open levels like any other, and keep their own
        times.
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
  </Screen>
</template>

<style scoped>
.assists {
  gap: var(--gap-small);
}
</style>
