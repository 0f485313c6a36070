<script setup lang="ts">
import { onMounted } from 'vue'
import type { Game } from '../play/game'
import type { Ghost } from '../play/ghost'
import type { Blueprint, Framing, Insets, Quality, SceneStatus, Viewport } from './view'

defineProps<{
  /** Drawn on each of its `framed` signals. */
  game: Game
  /** Drawn instead of the game, while there is one. */
  blueprint: Blueprint | null
  ghosts: readonly Ghost[]
  viewport: Viewport
  /** What thumbs and notches may cover. The camera keeps the player out of it. */
  covered: Insets
  /** Written in place on each frame, for overlays. */
  framing: { -readonly [Field in keyof Framing]: number }
  /** Scenery behind the title. */
  attract: boolean
  /** Behind a still menu: draw once when something changes, and no more. */
  still: boolean
  reducedMotion: boolean
  quality: Quality
}>()
const emit = defineEmits<{ status: [status: SceneStatus] }>()
onMounted(() => emit('status', 'ready'))
</script>

<template><canvas /></template>
