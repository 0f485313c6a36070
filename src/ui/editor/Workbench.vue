<script setup lang="ts">
import { onBeforeUnmount, useTemplateRef, watchEffect } from 'vue'
import { blueprint } from '../scene'
import { useEditor } from './editor'
import EditorBar from './EditorBar.vue'
import GridPane from './GridPane.vue'
import TilePalette from './TilePalette.vue'
import ToolRail from './ToolRail.vue'

const { shown, view } = useEditor()
const bench = useTemplateRef('bench')

watchEffect(() => (blueprint.value = { level: shown.value, ...view.value }))
onBeforeUnmount(() => (blueprint.value = null))

const landings = { grid: '[data-own-keys]', bar: '[data-start]', tools: '.palette [aria-pressed=true]' }
const focus = (part: keyof typeof landings): void =>
  bench.value?.querySelector<HTMLElement>(landings[part])?.focus()
</script>

<template>
  <section ref="bench" class="bench" data-screen aria-label="Editor">
    <EditorBar class="bar" />
    <GridPane class="pane" @leave="focus" />
    <ToolRail class="tools" @chosen="focus('grid')" />
    <TilePalette class="palette" @chosen="focus('grid')" />
  </section>
</template>

<style scoped>
.bench {
  --edge-left: max(env(safe-area-inset-left), var(--gap-small));
  --edge-right: max(env(safe-area-inset-right), var(--gap-small));
  --edge-bottom: max(env(safe-area-inset-bottom), var(--gap-small));

  position: absolute;
  inset: var(--alert-room) 0 0;
  z-index: var(--layer-screen);
  display: grid;
  grid-template: 'bar' auto 'pane' minmax(0, 1fr) 'tools' auto 'palette' auto / minmax(0, 1fr);
}

.bar {
  grid-area: bar;
}

.pane {
  grid-area: pane;
}

.tools {
  grid-area: tools;
}

.palette {
  grid-area: palette;
}

@media (orientation: landscape) {
  .bench {
    grid-template: 'bar bar bar' auto 'tools pane palette' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  }
}
</style>
