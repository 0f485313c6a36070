<script setup lang="ts">
import Button from '../kit/Button.vue'
import Screen from '../kit/Screen.vue'
import NameField from './NameField.vue'
import type { Shelved } from './shelf'
import { nameOf } from './useMyLevels'

defineProps<{ entry: Shelved }>()
defineEmits<{ rename: [id: string, name: string]; back: [] }>()
</script>

<template>
  <Screen title="Rename" @back="$emit('back')">
    <NameField
      :name="nameOf(entry)"
      autofocus
      @rename="$emit('rename', entry.id, $event)"
      @keydown.enter.prevent.stop="$emit('back')"
    />
    <Button tone="primary" @click="$emit('back')">Done</Button>
  </Screen>
</template>
