<script setup lang="ts">
import { computed } from 'vue'
import { campaignLevel } from '../../level/campaign'
import { levelAfter } from '../../level/worlds'
import { levelRun } from '../../play/levelRun'
import { buildStage } from '../../sim/stage'
import PlayView from '../play/PlayView.vue'

const props = defineProps<{ id: string }>()
const run = computed(() => levelRun(props.id, 'campaign', buildStage(campaignLevel(props.id))))
</script>

<template>
  <PlayView
    :run
    exit-label="Map"
    @exit="$router.push('/map')"
    @next="$router.replace(`/play/${levelAfter(id)}`)"
  />
</template>
