<script setup lang="ts">
import { computed } from 'vue'
import { RouterView, type RouteLocationNormalizedLoaded } from 'vue-router'
import { game } from './game'
import { router } from './routes'

const current = router.currentRoute

/** While settings are open over a game, the game's own screen stays mounted under them, so the run is kept. */
const beneath = computed<RouteLocationNormalizedLoaded>((before) =>
  before && current.value.meta.overPlay && game.run ? before : current.value,
)
const covered = computed(() => beneath.value !== current.value)

// The browser's Forward button can open them in mid-play.
router.afterEach((to) => to.meta.overPlay && game.pause())
</script>

<template>
  <div :hidden="covered"><RouterView :route="beneath" /></div>
  <RouterView v-if="covered" />
</template>
