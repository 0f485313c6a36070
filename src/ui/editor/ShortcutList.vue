<script setup lang="ts">
const control = /Mac|iPad/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl'
const shortcuts = [
  ['Erase', 'Right button'],
  ['Pick a tile', 'Alt + click'],
  ['Pan', 'Space + drag'],
  ['Zoom', `${control} + wheel`],
  ['Undo', `${control} + Z`],
  ['Copy, paste', `${control} + C, V`],
  ['Play, and back', 'T'],
]
</script>

<template>
  <dl>
    <template v-for="[what, how] in shortcuts" :key="what">
      <dt>{{ what }}</dt>
      <dd>{{ how }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: none;
  grid-template-columns: auto auto;
  gap: 0.25rem;
  margin: auto var(--gap-small) var(--gap);
  color: var(--ink-soft);
  font-size: 0.75rem;
}

dd {
  margin: 0;
  color: var(--ink);
  text-align: end;
}

@media (orientation: landscape) and (height >= 38rem) and (hover: hover) {
  dl {
    display: grid;
  }
}
</style>
