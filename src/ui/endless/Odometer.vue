<script setup lang="ts">
import { useServices } from '../../app/services'
import type { Run } from '../../play/run'
import Counter from '../play/Counter.vue'

const { t } = useServices().words
const countOf = (run: Run): number => (run.kind === 'level' && run.score) || 0
const textOf = (count: number): string => t('endless.metres', { count })
</script>

<template>
  <Counter class="odometer" :label="t('endless.distance')" :count-of :text-of :letters="5" />
</template>

<style scoped>
.odometer {
  text-align: end;
}
</style>
