<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { keptInside } from '../../editor/area'
import { Tile } from '../../level/legend'
import { cellsOf, tileAt, type Level } from '../../level/level'
import { IN_MEMORY, tilePicture } from './tilePicture'

const { level } = defineProps<{ level: Level }>()
const canvas = useTemplateRef('canvas')

/** Tiles across and down, around the start; and device pixels to each. */
const [ACROSS, DOWN, SIZE] = [15, 10, 16]
/** A tile's picture has room around it. */
const MARGIN = 3

watchPostEffect(() => {
  const context = canvas.value?.getContext('2d', IN_MEMORY)
  if (!context) return
  const [start = { column: 0, row: level.height }] = cellsOf(level, Tile.start)
  const corner = keptInside(level, { column: start.column - 3, row: start.row - 6 }, ACROSS, DOWN)
  const top = Math.min(corner.row, level.height - DOWN)
  context.clearRect(0, 0, ACROSS * SIZE, DOWN * SIZE)
  context.imageSmoothingQuality = 'high'
  for (let down = 0; down < DOWN; down++) {
    for (let across = 0; across < ACROSS; across++) {
      const tile = tileAt(level, corner.column + across, top + down)
      if (tile !== Tile.air)
        context.drawImage(
          tilePicture(tile, level.world),
          across * SIZE - MARGIN,
          down * SIZE - MARGIN,
          SIZE + 2 * MARGIN,
          SIZE + 2 * MARGIN,
        )
    }
  }
})
</script>

<template>
  <canvas
    ref="canvas"
    :data-world="level.world"
    :width="ACROSS * SIZE"
    :height="DOWN * SIZE"
    aria-hidden="true"
  />
</template>

<style scoped>
canvas {
  flex: none;
  width: 5.25rem;
  border: 0.125rem solid var(--ink);
  border-radius: 0.5rem;
  background: var(--sky);
}

[data-world='2'] {
  background: var(--paper-edge);
}

[data-world='3'] {
  background: var(--night);
}

[data-world='4'] {
  background: color-mix(in srgb, var(--block-deep), var(--night) 60%);
}
</style>
