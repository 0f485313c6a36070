<script setup lang="ts">
import { onScopeDispose } from 'vue'
import { game } from '../../game'
import Button from '../../kit/Button.vue'
import * as icons from '../../kit/icons'
import { router } from '../../routes'
import { endShow, replaying, theatre } from '../../theatre'
import { caption } from './shows'

// A restart or a change of route ends the replay, but not the title's own show.
const end = (): unknown => replaying.value && endShow()
onScopeDispose(game.changed.listen(end))
onScopeDispose(router.afterEach(end))
</script>

<template>
  <section class="replay" data-screen aria-label="Replay">
    <h1>{{ caption }}</h1>
    <Button :icon="icons.restart" label="Watch again" @click="theatre.restart()" />
    <Button tone="primary" data-autofocus data-back @click="endShow()">Done</Button>
  </section>
</template>

<style scoped>
.replay {
  position: absolute;
  top: var(--safe-top);
  left: 50%;
  z-index: var(--layer-screen);
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  width: max-content;
  max-width: calc(100% - 2 * var(--gap));
  padding: var(--gap-small) var(--gap-small) var(--gap-small) var(--gap);
  border: var(--line) solid var(--ink);
  border-radius: var(--round-large);
  background: var(--wood-deep);
  translate: -50%;
  animation: pop-in 200ms var(--spring);
}

h1 {
  margin-right: var(--gap-small);
  color: var(--paper);
  font-size: var(--text-large);
}
</style>
