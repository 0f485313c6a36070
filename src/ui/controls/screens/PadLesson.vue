<script setup lang="ts">
import { SETUP_STEPS, type PadSetup } from '../../../input/pads/setup'
import Screen from '../../kit/Screen.vue'
import TouchButton from '../touch/TouchButton.vue'
import { useTeaching } from './teaching'

const emit = defineEmits<{ learnt: [id: string, setup: PadSetup]; cancel: [] }>()
const { step, secondsLeft } = useTeaching(
  (id, setup) => emit('learnt', id, setup),
  () => emit('cancel'),
)
</script>

<template>
  <Screen title="Set up" @back="emit('cancel')">
    <p class="ask" role="status">{{ step ? `Press ${step}` : 'Let go' }}</p>
    <div class="row">
      <span
        v-for="(action, index) in SETUP_STEPS"
        :key="action"
        :class="{ now: action === step, done: !step || index < SETUP_STEPS.indexOf(step) }"
      >
        <TouchButton :action />
      </span>
    </div>
    <p class="aside">To cancel, press nothing for {{ secondsLeft }} s.</p>
  </Screen>
</template>

<style scoped>
p {
  text-align: center;
}

.ask {
  font-size: var(--text-heading);
}

.row {
  margin-block: var(--gap-small);
}

.row > span {
  width: 1em;
  height: 1em;
  opacity: 0.35;
  font-size: 3rem;
  transition: scale var(--quick) var(--spring);
}

.row > .now {
  opacity: 1;
  scale: 1.25;
}

.row > .done {
  opacity: 1;
}

.done > :deep(.face) {
  --face: var(--leaf);
  --side: var(--ink);

  color: var(--paper);
}
</style>
