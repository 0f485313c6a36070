import { onScopeDispose } from 'vue'
import { game } from '../game'

/** Calls `look` once the frame's other listeners, the renderer among them, are done. */
export function afterEachFrame(look: () => void): void {
  onScopeDispose(game.framed.listen(() => queueMicrotask(look)))
}
