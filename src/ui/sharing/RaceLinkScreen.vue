<script setup lang="ts">
import { computed } from 'vue'
import { levelCode } from '../../level/link'
import { orRefusal, Refusal } from '../../level/refusal'
import { readRaceCode } from '../../replay/race'
import Button from '../kit/Button.vue'
import * as icons from '../kit/icons'
import BadLink from './BadLink.vue'
import RacePlay from './RacePlay.vue'

const { code = '' } = defineProps<{ code?: string }>()
const race = computed(() => orRefusal(() => readRaceCode(code)))
</script>

<template>
  <BadLink v-if="race instanceof Refusal" :cause="race.message" />
  <BadLink v-else-if="race.rival instanceof Refusal" title="No race" :cause="race.rival.message">
    <Button
      :icon="icons.play"
      tone="primary"
      data-autofocus
      @click="$router.replace(`/level/${levelCode(race.level)}`)"
      >Play the level alone</Button
    >
  </BadLink>
  <RacePlay v-else :level="race.level" v-bind="race.rival" />
</template>
