<script setup lang="ts">
import { computed } from 'vue'
import { readLevelCode } from '../../level/link'
import { orRefusal, Refusal } from '../../level/refusal'
import BadLink from './BadLink.vue'
import SharedPlay from './SharedPlay.vue'

const { code = '' } = defineProps<{ code?: string }>()
const level = computed(() => orRefusal(() => readLevelCode(code)))
</script>

<template>
  <BadLink v-if="level instanceof Refusal" :cause="level.message" />
  <SharedPlay v-else :level />
</template>
