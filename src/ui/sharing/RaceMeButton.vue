<script setup lang="ts">
import { defineAsyncComponent, shallowRef } from 'vue'
import Button from '../kit/Button.vue'
import * as icons from '../kit/icons'
import { fairWin } from './fairWin'

const RaceSheet = defineAsyncComponent(() => import('./RaceSheet.vue'))
const sharing = shallowRef(false)
</script>

<template>
  <Button v-if="fairWin" :icon="icons.link" @click="sharing = true">Race me</Button>
  <Teleport v-if="fairWin && sharing" to="main">
    <RaceSheet :run="fairWin" @back="sharing = false" />
  </Teleport>
</template>
