<script setup lang="ts">
import { campaignLevel } from '../../level/campaign'
import type { Level } from '../../level/level'
import { levelIdsOf, worldNames, worlds } from '../../level/worlds'
import Button from '../kit/Button.vue'
import Screen from '../kit/Screen.vue'

defineEmits<{ chosen: [level: Level]; back: [] }>()
</script>

<template>
  <Screen title="Copy a level" wide @back="$emit('back')">
    <template v-for="world in worlds" :key="world">
      <h2>{{ worldNames[world] }}</h2>
      <div class="levels">
        <Button
          v-for="id in levelIdsOf(world)"
          :key="id"
          :data-autofocus="id === '1-1' || undefined"
          @click="$emit('chosen', campaignLevel(id))"
          >{{ id }}</Button
        >
      </div>
    </template>
  </Screen>
</template>

<style scoped>
.levels {
  display: grid;
  grid-template-columns: repeat(10, 1fr);
  gap: var(--gap-small);
}

.levels > button {
  padding-inline: 0;
}

@media (width < 40rem) {
  .levels {
    grid-template-columns: repeat(5, 1fr);
  }
}
</style>
