<script setup lang="ts">
import { TILE } from '../../level/level'
import type { Vista } from '../art/look'
import { putWash } from '../art/scenery'
import { veils } from '../art/veil'
import { looks } from '../art/worlds/all'
import { useSheet, useStudio } from './studio'

const studio = useStudio()
const { director, backdropAtlas } = studio
const { sight } = director
const vista: Vista = { width: 0, height: 0, base: 0, across: 0, risen: 0, time: 0, effects: 1 }

const backdrop = useSheet(backdropAtlas, (pen) => {
  const { view, level } = sight
  const moving = sight.stage !== null && !sight.reducedMotion
  vista.width = (view.width * sight.scale) / director.backdropScale
  vista.height = (view.height * sight.scale) / director.backdropScale
  vista.base = vista.height - 0.38 * Math.max(0, vista.height - 400)
  vista.across = moving ? view.x : 0
  vista.risen = moving ? Math.max(0, level.height * TILE - view.y - view.height) : 0
  vista.time = sight.reducedMotion ? 0 : sight.time
  vista.effects = sight.reducedMotion ? 0 : sight.effects
  backdrop.scale.set(director.backdropScale)
  looks[level.world].backdrop(pen, vista)
  if (studio.scene.blueprint) putWash(pen, veils[level.world - 1]!, 0, 0, vista.width, vista.height)
})
backdrop.pinned = true
</script>

<template>
  <Container ref="sheet" />
</template>
