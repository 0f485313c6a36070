<script setup lang="ts">
import { computed } from 'vue'
import { useServices } from '../../app/services'
import { formatTime } from '../../modes/time'
import type { Run } from '../../play/run'
import { TICKS_A_SECOND } from '../../sim/outcome'
import Counter from './Counter.vue'

const TICKS_A_TENTH = TICKS_A_SECOND / 10

const { t, number } = useServices().words
const decimalMark = computed(() => number(0.5).charAt(1))
const countOf = ({ ticksBefore = 0, current }: Run): number =>
  Math.floor((ticksBefore + current.tick) / TICKS_A_TENTH)
const textOf = (tenths: number): string =>
  formatTime(tenths * TICKS_A_TENTH)
    .slice(0, -1)
    .replace('.', decimalMark.value)
const spokenOf = (text: string): string => text.slice(0, -2)
</script>

<template>
  <Counter :label="t('play.time')" :count-of :text-of :spoken-of :letters="5" />
</template>
