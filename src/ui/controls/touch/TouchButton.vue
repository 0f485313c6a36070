<script setup lang="ts">
import type { TouchAction } from '../../../input/touchLayout'
import Icon from '../../kit/Icon.vue'
import { touchIcons } from '../faces'

/** The look of one touch button. It is as tall as its font size. */
defineProps<{ action: TouchAction; down?: boolean }>()
</script>

<template>
  <span class="face" :class="[action, { down }]"><Icon :path="touchIcons[action]" /></span>
</template>

<style scoped>
.face {
  --face: var(--paper);
  --side: var(--paper-edge);

  display: grid;
  place-items: center;
  width: 100%;
  height: 100%;
  padding-bottom: 0.08em;
  border: var(--line) solid var(--ink);
  border-radius: 0.3em;
  background: var(--face);
  box-shadow:
    inset 0 -0.1em var(--side),
    inset 0 0.04em rgb(255 255 255 / 70%),
    0 0.05em rgb(42 28 23 / 35%);
  color: var(--ink);
}

.face > svg {
  font-size: 0.4em;
}

:is(.left, .right) > svg {
  fill: currentcolor;
}

.left {
  border-right-width: calc(var(--line) / 2);
  border-radius: 0.42em 0.06em 0.06em 0.42em;
}

.right {
  border-left-width: calc(var(--line) / 2);
  border-radius: 0.06em 0.42em 0.42em 0.06em;
}

.jump {
  --face: var(--sun);
  --side: var(--sun-deep);

  border-radius: 50%;
}

.down {
  padding: 0.04em 0 0;
  background: var(--side);
  box-shadow: inset 0 0.06em rgb(42 28 23 / 30%);
  translate: 0 0.04em;
}
</style>
