<script setup lang="ts">
import type { Stage } from '../../sim/stage'
import type { Drawing, Roamer } from '../mechanics/drawing'
import { useEvents, useLayer, useStudio } from './studio'

const props = defineProps<{ drawing: Drawing }>()
const { tiles, moving, roamers, sprays } = props.drawing
const { sight, near, particles } = useStudio().director

let stage: Stage | null = null
let version = -1
let all: Roamer[] = []
let nearby: Roamer[] = []
let present = false

/** Most mechanics are nowhere near the view on most frames, and then cost only this check. */
function changed(): boolean {
  if (stage === sight.stage && version === near.version) return present
  if (stage !== sight.stage) all = (sight.stage && roamers?.(sight.stage)) || []
  stage = sight.stage
  version = near.version
  nearby = all.filter(({ reach }) => near.touches(reach))
  present = nearby.length > 0 || (moving !== undefined && tiles.some((tile) => near.holds(tile)))
  return true
}

useLayer(
  (pen) => {
    for (let index = 0; index < nearby.length; index++) nearby[index]!.draw(pen, sight)
    if (moving) near.putCells(pen, sight, tiles, moving, 1)
  },
  { changed },
)

useEvents(({ type, x, y }) => sprays?.[type]?.forEach((spray) => particles.throw(spray, x, y)))
</script>

<template>
  <Container ref="layer" />
</template>
