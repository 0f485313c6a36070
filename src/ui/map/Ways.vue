<script setup lang="ts">
import { computed } from 'vue'
import type { Land } from './lands/cutouts'
import { riverPath, trailPath } from './trail'

/** A world's river, and the trail that bridges it, walked as far as the first `reached` levels. */
const props = defineProps<{ land: Land; upright: boolean; reached: number }>()
const river = computed(() => riverPath(props.upright))
const trail = computed(() => trailPath(Infinity, props.upright))
</script>

<template>
  <svg class="way" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="bank" :d="river" />
    <path class="river" :d="river" :stroke="land.river[0]" />
    <path
      v-for="side in [-1, 1]"
      :key="side"
      class="ripples"
      :d="river"
      :stroke="land.river[1]"
      :stroke-dashoffset="side * 17"
      :transform="upright ? `translate(${side * 1.4} 0)` : `translate(0 ${side * 2})`"
    />
    <path class="verge" :d="trail" />
    <path class="trail" :d="trail" :stroke="land.trail" />
    <clipPath id="crossing"><path :d="upright ? 'M39 6h18v88H39z' : 'M6 37h88v22H6z'" /></clipPath>
    <g clip-path="url(#crossing)">
      <path class="beams" :d="trail" />
      <path class="planks" :d="trail" />
    </g>
    <path class="steps" :d="trailPath(reached, upright)" />
  </svg>
</template>

<style scoped>
.way {
  --wide: clamp(1.2rem, 4.4vmin, 2.2rem);

  width: 100%;
  height: 100%;
  overflow: visible;
  fill: none;
}

path {
  vector-effect: non-scaling-stroke;
}

.bank,
.verge {
  stroke: rgb(0 0 0 / 18%);
  stroke-width: calc(var(--wide) * 1.3);
}

.bank {
  stroke-width: calc(var(--wide) * 1.75);
}

.river {
  stroke-width: calc(var(--wide) * 1.4);
}

.ripples {
  stroke-dasharray: 1.2rem 0.6rem 0.3rem 2.4rem;
  stroke-linecap: round;
  stroke-width: 0.15rem;
  opacity: 0.6;
}

.trail {
  stroke-width: var(--wide);
}

.beams {
  stroke: var(--ink);
  stroke-width: calc(var(--wide) * 1.35);
}

.planks {
  stroke: var(--wood);
  stroke-dasharray: 0.5rem 0.12rem;
  stroke-width: calc(var(--wide) * 1.12);
}

.steps {
  stroke: var(--ink-soft);
  stroke-dasharray: 0.01rem 0.7rem;
  stroke-linecap: round;
  stroke-width: 0.3rem;
}
</style>
