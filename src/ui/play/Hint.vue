<script setup lang="ts">
import { onScopeDispose, shallowRef } from 'vue'
import Prompt from '../controls/Prompt.vue'
import { game, phase } from '../game'
import { isCompleted } from '../progress/records'
import { touchSpace } from '../scene'

const { level } = defineProps<{ level: string }>()

/** The only words that teach. Each goes once the player has done what it says. */
const lessons: Record<string, { event: 'jumped' | 'wall-jumped'; times: number }> = {
  '1-1': { event: 'jumped', times: 3 },
  '1-5': { event: 'wall-jumped', times: 2 },
}
const lesson = lessons[level]
const left = shallowRef(lesson?.times ?? 0)
onScopeDispose(game.happened.listen(({ type }) => type === lesson?.event && left.value--))
</script>

<template>
  <p
    v-if="left > 0 && phase === 'playing' && !isCompleted(level)"
    class="hint"
    :style="{ marginBottom: `${touchSpace.deck}px` }"
  >
    <template v-if="lesson?.event === 'jumped'">
      <span class="chip"><Prompt action="left" /><Prompt action="right" /> Run</span>
      <span class="chip"><Prompt action="jump" /> Hold to jump high</span>
    </template>
    <span v-else class="chip"><Prompt action="jump" /> against a wall kicks off it</span>
  </p>
</template>

<style scoped>
/* Low, over the ground and between the thumbs, where it hides no jump. */
.hint {
  position: fixed;
  inset: auto max(0px, 50% - 14rem) calc(var(--safe-bottom) + 2vh);
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: var(--gap-small);
  animation: pop-in 300ms var(--spring);
}

@media (orientation: landscape) and (width < 48rem) {
  .hint {
    inset-inline: 38% 22%;
  }
}

.chip {
  padding-block: var(--gap-small);
}
</style>
