<script setup lang="ts">
import { onScopeDispose } from 'vue'
import { TICKS_A_SECOND } from '../../sim/outcome'
import { game } from '../game'
import { formatTime } from '../time'

/** It shows tenths: new text on every frame would cost a layout and a paint on every frame. */
const TICKS_A_TENTH = TICKS_A_SECOND / 10

const digits = document.createTextNode('0.0')
let shown = 0
onScopeDispose(
  game.framed.listen(() => {
    const tenths = Math.floor((game.run?.current.tick ?? 0) / TICKS_A_TENTH)
    if (tenths !== shown) digits.data = formatTime(tenths * TICKS_A_TENTH).slice(0, -1)
    shown = tenths
  }),
)
const hold = (element: unknown): void => (element as HTMLElement | null)?.append(digits)
</script>

<template>
  <span :ref="hold" class="stopwatch" role="timer" aria-label="Time" />
</template>

<style scoped>
.stopwatch {
  width: 3em;
  height: 1.25em;
  contain: strict;
  will-change: transform;
}
</style>
