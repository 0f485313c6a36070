<script setup lang="ts">
import { putPlatforms } from '../platforms'
import { useLayer, useStudio } from './studio'

const studio = useStudio()
const { sight, near } = studio.director
let drawn = -1

// Its own render group, so Pixi leaves its sprites alone until the camera has moved several tiles.
useLayer(
  (pen) => {
    drawn = near.version
    putPlatforms(pen, sight, near, studio.scene.blueprint !== null)
  },
  { changed: () => drawn !== near.version },
)
</script>

<template>
  <Container ref="layer" :is-render-group="true" />
</template>
