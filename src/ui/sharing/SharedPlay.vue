<script setup lang="ts">
import { computed } from 'vue'
import type { Level } from '../../level/level'
import { levelRun } from '../../play/levelRun'
import { buildStage } from '../../sim/stage'
import PlayView from '../play/PlayView.vue'
import { goBack } from '../routes'
import KeepButtons from './KeepButtons.vue'

const { level } = defineProps<{ level: Level }>()
const run = computed(() => levelRun(level.name, 'shared', buildStage(level)))
</script>

<template>
  <PlayView :run exit-label="Leave" @exit="goBack('/')">
    <template #actions>
      <KeepButtons :level />
      <slot />
    </template>
  </PlayView>
</template>
