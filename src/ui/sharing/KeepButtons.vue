<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Level } from '../../level/level'
import { Refusal } from '../../level/refusal'
import { shelf, shelve } from '../editor/shelf'
import Button from '../kit/Button.vue'
import * as icons from '../kit/icons'
import { fairWin } from './fairWin'

const { level } = defineProps<{ level: Level }>()
const router = useRouter()

const kept = computed(() =>
  shelf.value.some(
    (mine) =>
      !(mine.level instanceof Refusal) &&
      mine.level.world === level.world &&
      mine.level.rows.join() === level.rows.join(),
  ),
)
const copy = (): string => shelve(level, fairWin.value !== null)
</script>

<template>
  <Button
    :icon="kept ? icons.tick : icons.plus"
    :aria-disabled="kept"
    aria-live="polite"
    @click="kept || copy()"
    >{{ kept ? 'Kept' : 'Keep' }}</Button
  >
  <Button :icon="icons.pencil" @click="router.replace(`/editor/${copy()}`)">Remix</Button>
</template>
