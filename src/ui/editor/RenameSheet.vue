<script setup lang="ts">
import Button from '../kit/Button.vue'
import Screen from '../kit/Screen.vue'
import NameField from './NameField.vue'

defineProps<{ id: string; name: string }>()
defineEmits<{ rename: [id: string, name: string]; back: [] }>()
</script>

<template>
  <Screen title="Rename" @back="$emit('back')">
    <NameField
      :name
      autofocus
      @rename="$emit('rename', id, $event)"
      @keydown.enter.prevent.stop="$emit('back')"
    />
    <Button tone="primary" @click="$emit('back')">Done</Button>
  </Screen>
</template>
