<script setup lang="ts">
import type { Pen } from '../art/picture'
import { putPlatforms } from '../platforms'
import { useSceneContext } from './sceneContext'
import { useBatch } from './useBatch'

/** As Endless enters a world, the one before fades out over it. Its sheets are still the atlases' spare ones. */
const props = defineProps<{ layer: 'backdrop' | 'terrain' }>()
const isBackdrop = props.layer === 'backdrop'
const context = useSceneContext()
const { builder, vista } = context
const { frame, near } = builder
const atlas = isBackdrop ? context.backdropAtlas : context.atlas
const spare = {
  get shown() {
    return atlas.spare
  },
}

let look = context.look
let night = context.night
let drawn = -1

/** Says whether there is a former look to show. Until there is, it notes the present one. */
function fading(): boolean {
  if (frame.fade === 1) {
    look = context.look
    night = context.night
  }
  // A bake for a new size of window takes the spare sheet's place.
  return frame.fade < 1 && atlas.spare !== undefined
}

function drawBackdrop(pen: Pen): void {
  if (!fading()) return
  former.opacity = 1 - frame.fade
  former.scale.set(builder.backdropScale)
  // Background has drawn with it already, and fills it in afresh for each frame.
  vista.night = night
  look.backdrop(pen, vista)
}

function drawTerrain(pen: Pen): void {
  drawn = fading() ? near.version : -1
  if (drawn >= 0) putPlatforms(pen, look, context.drawings, frame, near, false)
}

function terrainChanged(): boolean {
  // The new terrain is whole before the old begins to go, so the ground is never seen through.
  former.opacity = Math.min(1, 2 - 2 * frame.fade)
  return drawn !== (fading() ? near.version : -1)
}

const former = isBackdrop ? useBatch(spare, drawBackdrop) : useBatch(spare, drawTerrain, terrainChanged)
former.pinned = isBackdrop
</script>

<template>
  <Container ref="batch" />
</template>
