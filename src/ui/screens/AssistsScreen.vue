<script setup lang="ts">
import Screen from '../kit/Screen.vue'
import Assists from '../progress/Assists.vue'
import { goBack } from '../routes'
</script>

<template>
  <Screen title="Assists" @back="goBack('/settings')"><Assists /></Screen>
</template>
