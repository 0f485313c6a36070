<script setup lang="ts">
defineProps<{ action: 'left' | 'right' | 'jump' | 'pause' | 'restart' }>()
</script>

<template>
  <kbd>{{ action }}</kbd>
</template>
