<script setup lang="ts">
import { useLayer, useStudio } from './studio'

const studio = useStudio()

useLayer((pen) => {
  if (!studio.scene.blueprint) studio.director.particles.draw(pen)
})
</script>

<template>
  <slot />
</template>
