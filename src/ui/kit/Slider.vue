<script setup lang="ts">
const {
  min = 0,
  max = 1,
  step = 0.05,
} = defineProps<{
  label: string
  min?: number
  max?: number
  step?: number
  /** The value as words; a percentage if absent. */
  text?: string
}>()
const value = defineModel<number>({ required: true })
const percent = (share: number): string => `${Math.round(share * 100)}%`
</script>

<template>
  <label class="slider" :style="{ '--filled': percent((value - min) / (max - min)) }">
    <span>{{ label }}</span>
    <input
      v-model.number="value"
      type="range"
      :min
      :max
      :step
      :aria-label="label"
      :aria-valuetext="text ?? percent(value)"
    />
    <span class="aside">{{ text ?? percent(value) }}</span>
  </label>
</template>

<style scoped>
.slider {
  display: grid;
  grid-template-columns: minmax(4.5rem, auto) minmax(4rem, 1fr) 2.5rem;
  align-items: center;
  gap: var(--gap-small);
  padding: 0 var(--gap);
  border-radius: var(--round);
  background: var(--paper-deep);
}

.aside {
  text-align: end;
}

input {
  --track: linear-gradient(to right, var(--block) var(--filled), var(--paper-edge) 0);

  width: 100%;
  height: var(--target);
  margin: 0;
  border-radius: var(--round);
  outline-offset: -0.125rem;
  background: none;
  cursor: pointer;
  touch-action: pan-y;
  appearance: none;
}

input::-webkit-slider-runnable-track {
  height: 0.875rem;
  border: var(--line) solid var(--ink);
  border-radius: 1rem;
  background: var(--track);
}

input::-moz-range-track {
  height: 0.5rem;
  border: var(--line) solid var(--ink);
  border-radius: 1rem;
  background: var(--track);
}

input::-webkit-slider-thumb {
  width: 1.625rem;
  height: 1.625rem;
  margin-top: -0.5625rem;
  border: var(--line) solid var(--ink);
  border-radius: 0.5rem;
  background: var(--sun);
  appearance: none;
}

input::-moz-range-thumb {
  width: 1.25rem;
  height: 1.25rem;
  border: var(--line) solid var(--ink);
  border-radius: 0.5rem;
  background: var(--sun);
}
</style>
