<script setup lang="ts">
import { ripple, sparkle, woodChips } from '../art/specks'
import { putCatch } from '../catch'
import { FIELD_TOP } from '../sets'
import { useEvents, useLayer, useStudio } from './studio'

const studio = useStudio()
const { director } = studio
const { sight, particles } = director

useLayer((pen) => {
  const { blueprint, game } = studio.scene
  if (director.run?.kind === 'catch' && !blueprint) putCatch(pen, sight, director.run, game.blend)
})

useEvents(({ type, x, y }) => {
  if (director.run?.kind !== 'catch' || type === 'lost') return
  for (const spray of type === 'caught' ? [sparkle, woodChips] : [ripple, woodChips, woodChips])
    particles.throw(spray, x, FIELD_TOP + y - 6)
})
</script>

<template>
  <slot />
</template>
