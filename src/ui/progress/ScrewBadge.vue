<script setup lang="ts">
defineProps<{ taken: boolean }>()
</script>

<template>
  <svg
    class="screw"
    :class="{ taken }"
    viewBox="0 0 32 32"
    role="img"
    :aria-label="taken ? 'Screw found' : 'Screw not found'"
  >
    <g transform="rotate(32 16 16)">
      <path d="M11.5 11v13l4.5 7 4.5-7V11z" />
      <path d="M6.5 11c0-4.5 3-7.5 7.5-8.3V6.5h4V2.7c4.5.8 7.5 3.8 7.5 8.3z" />
      <template v-if="taken">
        <path d="M10 16.5l12-2M10 20.5l12-2M11 24.5l10.5-2" />
        <path class="shine" d="M9.5 8.5l1.5-2" />
      </template>
    </g>
  </svg>
</template>

<style scoped>
.screw {
  flex: none;
  width: 1.5em;
  height: 1.5em;
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.8;
  stroke-linecap: round;
  stroke-linejoin: round;
  opacity: 0.4;
  vertical-align: middle;
}

.taken {
  fill: var(--brass);
  stroke: var(--ink);
  opacity: 1;
}

.shine {
  stroke: #fff;
  stroke-width: 1.3;
}
</style>
