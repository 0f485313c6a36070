<script setup lang="ts">
import type { Action } from '../../input/buttons'
import Cap from './Cap.vue'
import { faceOf } from './faces'

defineProps<{ action: Action }>()
</script>

<template>
  <Cap :face="faceOf(action)" />
</template>
