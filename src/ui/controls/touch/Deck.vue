<script setup lang="ts">
/** The board under the game in portrait: planks with a saw-cut top edge, screwed down at the corners. */
defineProps<{ height: number }>()
</script>

<template>
  <div class="deck" :style="{ height: `${height}px` }" />
</template>

<style scoped>
.deck {
  --screw: radial-gradient(circle, var(--brass) 0.25rem, var(--ink) 0.3rem 0.4rem, transparent 0.45rem);
  --seam: rgb(58 36 23 / 35%);
  --grain: rgb(125 74 36 / 14%);

  position: absolute;
  inset: auto 0 0;
  z-index: var(--layer-touch);
  border-top: var(--line) solid var(--ink);
  background:
    var(--screw) left 0.5rem top 1.5rem / 1rem 1rem no-repeat,
    var(--screw) right 0.5rem top 1.5rem / 1rem 1rem no-repeat,
    var(--screw) left 0.5rem bottom var(--safe-bottom) / 1rem 1rem no-repeat,
    var(--screw) right 0.5rem bottom var(--safe-bottom) / 1rem 1rem no-repeat,
    linear-gradient(transparent calc(100% - 4px), var(--seam) 0 calc(100% - 2px), rgb(255 246 226 / 25%) 0) 0
      2px / 100% 33.6%,
    repeating-radial-gradient(
      ellipse 260% 22% at 30% 52%,
      transparent 0 22%,
      var(--grain) 23% 27%,
      transparent 28% 41%
    ),
    var(--wood);
}

.deck::before {
  content: '';
  position: absolute;
  inset: 0 0 auto;
  height: 1rem;
  background:
    linear-gradient(var(--wood-deep) 0 0) 0 0 / 100% calc(50% + 1px) no-repeat,
    linear-gradient(to bottom right, var(--wood-deep) 48%, transparent 52%) 0 100% / 1rem 50% repeat-x;
}
</style>
