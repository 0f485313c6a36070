<script setup lang="ts">
import { putPlatforms } from '../platforms'
import { useSheet, useStudio } from './studio'

const studio = useStudio()
const { sight, near } = studio.director
let drawn = -1

// It stays on the GPU until the camera has moved several tiles.
useSheet(
  studio.atlas,
  (pen) => {
    drawn = near.version
    putPlatforms(pen, sight, near, studio.scene.blueprint !== null)
  },
  () => drawn !== near.version,
)
</script>

<template>
  <Container ref="sheet" />
</template>
