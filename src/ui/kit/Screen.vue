<script setup lang="ts">
import Button from './Button.vue'
import * as icons from './icons'

defineProps<{
  title: string
  /** With a listener for `back`, the screen has a Back button, which Escape and a pad's back button press. */
  onBack?: () => void
  wide?: boolean
  /** Leaves the scene unshaded, and lets it be seen for a moment first. Its buttons work at once. */
  curtainCall?: boolean
}>()
</script>

<template>
  <section class="screen" :class="{ 'curtain-call': curtainCall }" data-screen :aria-label="title">
    <div class="sheet" :class="{ wide }">
      <header>
        <Button v-if="onBack" :icon="icons.back" label="Back" data-back @click="onBack()" />
        <h1>{{ title }}</h1>
      </header>
      <div class="body stack"><slot /></div>
    </div>
  </section>
</template>

<style scoped>
.screen {
  position: absolute;
  inset: 0;
  z-index: var(--layer-screen);
  display: flex;
  align-items: center;
  justify-content: center;
  padding: var(--safe-top) var(--safe-right) var(--safe-bottom) var(--safe-left);
  background: var(--dusk);
}

.sheet {
  display: flex;
  flex-direction: column;
  width: 28rem;
  max-width: 100%;
  max-height: 100%;
  overflow: hidden;
  border: var(--line) solid var(--ink);
  border-radius: var(--round-large);
  background: var(--paper);
  box-shadow: 0 0.5rem var(--shade);
  animation: pop-in 200ms var(--spring);
}

.curtain-call {
  background: none;
}

.curtain-call .sheet {
  animation: take-a-bow 300ms 120ms var(--spring) backwards;
}

@keyframes take-a-bow {
  from {
    transform: scale(0);
  }
}

.wide {
  width: 46rem;
}

/* A plank with a saw-cut lower edge. */
header {
  position: relative;
  z-index: 1;
  display: grid;
  flex: none;
  grid-template-columns: var(--target) 1fr var(--target);
  align-items: center;
  min-height: 3.25rem;
  padding: var(--gap-small) var(--gap) 0.25rem;
  background: var(--wood-deep);
  color: var(--paper);
}

header::after {
  content: '';
  position: absolute;
  inset: calc(100% - 1px) 0 auto;
  height: 0.5rem;
  background: linear-gradient(to bottom right, var(--wood-deep) 48%, transparent 52%) 0 0 / 1rem 100%;
}

h1 {
  grid-column: 2;
  text-align: center;
  overflow-wrap: anywhere;
}

.body {
  padding: var(--gap-large) var(--gap-large) 1rem;
  overflow: hidden auto;
  overscroll-behavior: contain;
  scroll-padding: var(--gap-large);
  scrollbar-color: var(--wood) transparent;
  touch-action: pan-y;
}

.body > :deep(*) {
  flex-shrink: 0;
}

/* A small phone on its side. */
@media (height < 23rem) {
  header {
    min-height: 0;
  }

  h1 {
    font-size: 1.375rem;
  }

  .body {
    gap: var(--gap-small);
    padding: var(--gap) var(--gap) 0.625rem;
  }
}
</style>
