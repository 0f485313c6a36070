<script setup lang="ts">
import { onBeforeRouteLeave, useRouter } from 'vue-router'
import ShareSheet from '../sharing/ShareSheet.vue'
import { provideEditor } from './editor'
import LevelSheet from './LevelSheet.vue'
import TestPlay from './TestPlay.vue'
import { useLevelFiles } from './useLevelFiles'
import { useShortcuts } from './useShortcuts'
import Workbench from './Workbench.vue'

const { id } = defineProps<{ id?: string }>()
const router = useRouter()
const editor = provideEditor(id)
const { draft, proved, test, sheet, message } = editor
useShortcuts(editor)
// The browser's Back closes a test play or a sheet first, as it would a screen.
onBeforeRouteLeave((_to, from) => {
  const goingBack = router.options.history.state.forward === from.fullPath
  if (!goingBack || !(test.value || sheet.value)) return true
  if (test.value) editor.stopPlaying()
  sheet.value = null
  return false
})
useLevelFiles({
  opened: (level) => void router.replace(`/editor/${level}`),
  refused: (text) => (message.value = { text, good: false }),
})
</script>

<template>
  <TestPlay v-if="test" :run="test" />
  <Workbench v-else :inert="sheet !== null" />
  <LevelSheet v-if="sheet === 'level'" @back="sheet = null" />
  <ShareSheet v-if="sheet === 'share'" :level="draft.level" :proved @back="sheet = null" />
</template>
