<script setup lang="ts">
import { onScopeDispose, shallowRef, useTemplateRef } from 'vue'
import { TICKS_A_SECOND } from '../../sim/outcome'
import { game } from '../game'
import { formatTime } from '../time'

// New text costs a layout and a paint, so only the seconds are text. The tenths are a reel of digits that slides.
const TICKS_A_TENTH = TICKS_A_SECOND / 10

const seconds = shallowRef(0)
const reel = useTemplateRef('reel')
let shown = 0
onScopeDispose(
  game.framed.listen(() => {
    const tenths = Math.floor((game.run?.current.tick ?? 0) / TICKS_A_TENTH)
    if (tenths === shown || !reel.value) return
    shown = tenths
    seconds.value = Math.floor(tenths / 10)
    reel.value.style.transform = `translateY(${-10 * (tenths % 10)}%)`
  }),
)
</script>

<template>
  <span class="stopwatch" role="timer" aria-label="Time">
    {{ formatTime(seconds * TICKS_A_SECOND).slice(0, -3) }}<span ref="reel" class="reel" aria-hidden="true" />
  </span>
</template>

<style scoped>
.stopwatch {
  display: flex;
  align-items: flex-start;
  width: 3em;
  height: 1.25em;
  contain: strict;
}

.reel {
  white-space: pre;
  transform: translateY(0);
  will-change: transform;
}

.reel::before {
  content: '.0\a.1\a.2\a.3\a.4\a.5\a.6\a.7\a.8\a.9';
}
</style>
