<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import type { Tile } from '../../level/legend'
import type { World } from '../../level/level'
import { IN_MEMORY, PICTURE_SIZE, tilePicture } from './tilePicture'

const { tile, world } = defineProps<{ tile: Tile; world: World }>()
const canvas = useTemplateRef('canvas')

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d', IN_MEMORY)
  context?.clearRect(0, 0, PICTURE_SIZE, PICTURE_SIZE)
  context?.drawImage(tilePicture(tile, world), 0, 0)
})
</script>

<template>
  <canvas ref="canvas" :width="PICTURE_SIZE" :height="PICTURE_SIZE" aria-hidden="true" />
</template>
