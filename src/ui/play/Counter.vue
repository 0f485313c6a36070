<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { computed, onScopeDispose, shallowRef, useId, useTemplateRef, watch } from 'vue'
import { useServices } from '../../app/services'
import type { Run } from '../../play/run'

// A figure that changes many times a second. New text costs a layout and a paint, and even a transform costs a pass
// over the styles. So the coming texts are lines on a reel, which scrolls.
const props = defineProps<{
  label: string
  /** Asked on each frame, for a whole number. */
  countOf: (run: Run) => number
  textOf: (count: number) => string
  /** For screen readers, where that differs. */
  spokenOf?: (text: string) => string
  /** The least width, in letters. */
  letters: number
}>()

/** A text gets longer at a multiple of this, so a reel's lines are all as long. */
const LINES = 50

const { game } = useServices().play
const { countOf, spokenOf } = props
const id = useId()
const reel = useTemplateRef('reel')
const spoken = useTemplateRef('spoken')
const first = shallowRef(0)
const lines = computed(() => Array.from({ length: LINES }, (_, line) => props.textOf(first.value + line)))

let shown = NaN
let lineHeight = 0
function scroll(): void {
  const line = shown - first.value
  if (!reel.value || !spoken.value || Number.isNaN(line)) return
  reel.value.scrollTop = lineHeight * line
  spoken.value.textContent = spokenOf?.(lines.value[line]!) ?? lines.value[line]!
}
useResizeObserver(reel, () => {
  lineHeight = (reel.value?.scrollHeight ?? 0) / LINES
  scroll()
})
watch(lines, scroll, { flush: 'post' })
onScopeDispose(
  game.framed.listen(() => {
    const count = game.run ? countOf(game.run) : 0
    if (count === shown) return
    shown = count
    first.value = count - (count % LINES)
    scroll()
  }),
)
</script>

<template>
  <span
    class="counter"
    role="timer"
    :aria-label="label"
    :style="{ '--letters': Math.max(letters, lines.at(-1)!.length) }"
  >
    <span :id ref="spoken" hidden />
    <span role="img" :aria-labelledby="id"
      ><span ref="reel" class="reel" :data-lines="lines.join('\n')" inert
    /></span>
  </span>
</template>

<style scoped>
.counter,
.reel::before {
  display: block;
  width: calc(var(--letters) * 0.6em);
}

.counter {
  height: 1.25em;
  /* Scrolling stops at whole pixels, so the lines must too. */
  /* stylelint-disable-next-line function-disallowed-list -- An older browser inherits the same, unrounded. */
  line-height: round(1.25em, 1px);
  contain: strict;
}

/* Wider than the counter, which hides its scroll bar. */
.reel {
  position: absolute;
  inset: 0 -3em 0 0;
  overflow: hidden auto;
  white-space: pre;
  will-change: scroll-position;
}

.reel::before {
  content: attr(data-lines);
}
</style>
