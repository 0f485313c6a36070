<script setup lang="ts">
import { computed } from 'vue'
import type { Run } from '../../play/run'
import { device } from '../controls/inUse'
import { game, phase } from '../game'
import Button from '../kit/Button.vue'
import Icon from '../kit/Icon.vue'
import * as icons from '../kit/icons'
import { catchBest } from '../progress/records'
import ScrewBadge from '../progress/ScrewBadge.vue'
import { sceneStatus } from '../scene'
import Hint from './Hint.vue'
import { useReadout } from './readout'
import { runName } from './runName'
import Stopwatch from './Stopwatch.vue'

const props = defineProps<{ run: Run }>()
const readout = useReadout(() => props.run)
const name = computed(() => runName(props.run))
const count = (things: readonly boolean[]): string => `${things.filter(Boolean).length} of ${things.length}`
</script>

<template>
  <div class="hud">
    <p v-if="run.kind === 'catch'" class="plaque">
      Caught {{ readout.score }}
      <span v-if="catchBest()" class="aside">Best {{ catchBest() }}</span>
    </p>
    <p v-else class="plaque">
      <span class="set" role="img" :aria-label="`${count(readout.hearts)} hearts`">
        <Icon
          v-for="(full, index) in readout.hearts"
          :key="index"
          :path="icons.heart"
          :class="full ? 'heart' : 'empty'"
        />
      </span>
      <Icon :path="icons.stopwatch" class="dial" />
      <Stopwatch />
      <ScrewBadge v-if="readout.screw !== null" :taken="readout.screw" />
      <span v-if="readout.keys.length" class="set" role="img" :aria-label="`${count(readout.keys)} keys`">
        <Icon
          v-for="(held, index) in readout.keys"
          :key="index"
          :path="icons.key"
          :class="held ? 'key' : 'empty'"
        />
      </span>
    </p>
    <h1 v-if="sceneStatus !== 'loading'" :key="name" class="chip" :class="{ spoken: phase !== 'playing' }">
      {{ name }}
    </h1>
    <p v-else class="chip">Loading…</p>
    <Button
      v-if="device !== 'touch' && phase === 'playing'"
      class="pause"
      :icon="icons.pause"
      label="Pause"
      tabindex="-1"
      @pointerdown.prevent
      @click="game.pause()"
    />
    <Hint v-if="run.kind === 'level' && run.origin === 'campaign'" :key="run.id" :level="run.id" />
  </div>
</template>

<style scoped>
.hud {
  position: absolute;
  inset: var(--safe-top) var(--safe-right) auto var(--safe-left);
  z-index: var(--layer-hud);
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: var(--gap-small);
  pointer-events: none;
}

.plaque {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.25rem;
  max-width: calc(100% - 4rem);
  padding: 0.2rem 0.6rem 0.35rem;
  border: var(--line) solid var(--ink);
  border-radius: var(--round);
  background: var(--paper);
  box-shadow: inset 0 -0.2rem var(--paper-edge);
  font-size: 1.125rem;
}

.set {
  display: flex;
  flex-wrap: wrap;
}

.set > .icon {
  stroke-width: 2;
}

.set > .heart {
  fill: var(--heart);
}

.set > .key {
  fill: var(--brass);
}

.set > .empty {
  opacity: 0.4;
  scale: 0.75;
  transition: scale 300ms var(--spring);
}

.plaque > .dial {
  margin-left: 0.25rem;
  font-size: 0.8em;
}

.aside {
  margin-left: var(--gap-small);
}

h1 {
  max-width: calc(100% - 4rem);
  font-size: 1rem;
  overflow-wrap: anywhere;
  animation: leave 250ms 2.5s ease-in forwards;
}

@keyframes leave {
  to {
    translate: calc(-100% - 5rem);
  }
}

.pause {
  position: absolute;
  right: 0;
  pointer-events: auto;
}
</style>
