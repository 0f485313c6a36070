import { ref, shallowRef } from 'vue'
import type { LevelRun } from '../../play/run'
import type { Track } from '../../replay/playback'
import { game } from '../game'
import { followGame } from './follow'
import { livesOf } from './replay/attempts'

/** More ghosts than this are a blur. The latest are kept. */
const MOST_ATTEMPTS = 100

// A visit lasts from entering a level until leaving it, through any number of restarts.

export const gameOvers = ref(0)
/** Whether the player has asked to be shown the way. */
export const guided = ref(false)
/** Each life of the visit's runs before the present one, and how many there were before any was dropped. */
export const earlier = shallowRef<{ readonly lives: readonly Track[]; readonly count: number }>({
  lives: [],
  count: 0,
})

export function useVisit(): void {
  let last: LevelRun | null = null
  followGame(() => {
    const run = game.run?.kind === 'level' ? game.run : null
    if (run?.stage.level !== last?.stage.level) {
      gameOvers.value = 0
      guided.value = false
      earlier.value = { lives: [], count: 0 }
    } else if (last && run !== last) {
      const lives = livesOf(last.track)
      earlier.value = {
        lives: [...earlier.value.lives, ...lives].slice(-MOST_ATTEMPTS),
        count: earlier.value.count + lives.length,
      }
    }
    if (run && game.phase === 'game-over') gameOvers.value++
    last = run
  })
}
