<script setup lang="ts">
import { defineAsyncComponent, onMounted, provide } from 'vue'
import { useApplication } from 'vue3-pixi'
import { QuadMesh } from '../batch/quadMesh'
import Background from './Background.vue'
import BehindTerrain from './BehindTerrain.vue'
import Catch from './Catch.vue'
import Ghosts from './Ghosts.vue'
import Goal from './Goal.vue'
import Machines from './Machines.vue'
import Movers from './Movers.vue'
import Particles from './Particles.vue'
import Platforms from './Platforms.vue'
import Player from './Player.vue'
import Saw from './Saw.vue'
import { sceneContextKey, type SceneContext } from './sceneContext'
import { surfaceOf } from './surface'
import { meshKey } from './useBatch'

const props = defineProps<{ context: SceneContext }>()

const FormerLook = defineAsyncComponent(() => import('./FormerLook.vue'))

const { context } = props
const { changesLook } = context
// <Application> starts an app of its own, which is given nothing that was provided above it.
provide(sceneContextKey, context)
const mesh = new QuadMesh()
provide(meshKey, mesh)
const surface = surfaceOf(useApplication().value, context, mesh)
onMounted(() => context.started.send(surface))
</script>

<template>
  <Background />
  <FormerLook v-if="changesLook" layer="backdrop" />
  <BehindTerrain />
  <Platforms />
  <FormerLook v-if="changesLook" layer="terrain" />
  <Movers>
    <Machines depth="draw" />
    <Saw />
    <Goal />
    <Ghosts />
    <Player />
    <Machines depth="inFront" />
    <Catch />
    <Particles />
  </Movers>
</template>
