<script setup lang="ts">
import { computed } from 'vue'
import type { Level } from '../../level/level'
import { levelRun } from '../../play/levelRun'
import { buildStage } from '../../sim/stage'
import PlayView from '../play/PlayView.vue'
import { goBack } from '../routes'

const { level } = defineProps<{ level: Level }>()
const run = computed(() => levelRun(level.name, 'shared', buildStage(level)))
</script>

<template>
  <PlayView :run exit-label="Leave" @exit="goBack('/')" />
</template>
