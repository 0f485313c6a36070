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
const countNow = (): number => (game.run ? countOf(game.run) : 0)

let shown = countNow()
let lineHeight = 0
// A level's first frame has enough to do, so the reel is one line until the count moves.
const span = shallowRef({ first: shown, length: 1 })
const lines = computed(() => Array.from(span.value, (_, line) => props.textOf(span.value.first + line)))

function scroll(): void {
  const line = shown - span.value.first
  const text = lines.value[line]!
  if (!reel.value || !spoken.value) return
  reel.value.scrollTop = lineHeight * line
  spoken.value.textContent = spokenOf?.(text) ?? text
}

function measure(): void {
  lineHeight = (reel.value?.scrollHeight ?? 0) / span.value.length
  scroll()
}
useResizeObserver(reel, measure)
watch(lines, measure, { flush: 'post' })
onScopeDispose(
  game.framed.listen(() => {
    const count = countNow()
    if (count === shown) return
    shown = count
    const { first, length } = span.value
    if (count >= first && count < first + length) scroll()
    else span.value = { first: count - (count % LINES), length: LINES }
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
