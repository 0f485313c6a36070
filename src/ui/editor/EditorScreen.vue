<script setup lang="ts">
import { loaded } from '../progress/records'
import LevelEditor from './LevelEditor.vue'

defineProps<{ id?: string }>()
</script>

<template>
  <LevelEditor v-if="loaded" :id :key="id" />
</template>
