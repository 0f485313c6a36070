<script setup lang="ts">
import { putGhost } from '../ghosts'
import { useLayer, useStudio } from './studio'

const studio = useStudio()
const { sight } = studio.director

useLayer((pen) => {
  const { ghosts } = studio.scene
  for (let index = 0; sight.stage && index < ghosts.length; index++) putGhost(pen, sight, ghosts[index]!)
})
</script>

<template>
  <slot />
</template>
