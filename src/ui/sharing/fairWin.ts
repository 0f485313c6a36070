import { computed } from 'vue'
import { phase, run } from '../game'

/** The level run just won, if it was by the plain rules. Only such a run proves a level or can be raced. */
export const fairWin = computed(() => {
  const won = phase.value === 'won' ? run.value : null
  return won?.kind === 'level' && !won.assisted && !won.inspected ? won : null
})
