import { onScopeDispose } from 'vue'
import { game } from '../game'

/** Calls `react` on each change of phase or run, and once now: a run may have started before this code loaded. */
export function followGame(react: () => void): void {
  onScopeDispose(game.changed.listen(react))
  react()
}
