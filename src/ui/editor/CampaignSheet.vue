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
        <Button v-for="id in levelIdsOf(world)" :key="id" @click="$emit('chosen', campaignLevel(id))">
          <span class="aside">{{ id }}</span> {{ campaignLevel(id).name }}
        </Button>
      </div>
    </template>
  </Screen>
</template>

<style scoped>
.levels {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
  gap: var(--gap-small);
}

.levels > button {
  flex-direction: column;
  gap: 0;
  padding-inline: 0.25em;
  font-size: var(--text-small);
}
</style>
