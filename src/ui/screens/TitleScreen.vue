<script setup lang="ts">
import Button from '../kit/Button.vue'
import Screen from '../kit/Screen.vue'
</script>

<template>
  <Screen title="Sawdust">
    <Button tone="primary" data-autofocus @click="$router.push('/play/1-1')">Play</Button>
  </Screen>
</template>
