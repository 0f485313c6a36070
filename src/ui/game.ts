import { shallowRef } from 'vue'
import { Game } from '../play/game'
import type { Phase } from '../play/phases'
import type { Run } from '../play/run'

/** The game that the player plays. */
export const game = new Game()

/** For templates. They change with the phase and on a (re)start, never on a tick. */
export const phase = shallowRef<Phase>(game.phase)
export const run = shallowRef<Run | null>(game.run)

game.changed.listen(() => {
  phase.value = game.phase
  run.value = game.run
})
