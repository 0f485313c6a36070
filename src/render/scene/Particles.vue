<script setup lang="ts">
import { useLayer, useStudio } from './studio'

const { sight, particles } = useStudio().director

useLayer((pen) => {
  if (sight.time > 0) particles.draw(pen)
})
</script>

<template>
  <Container ref="layer" />
</template>
