import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { Box } from '../../../input/touchLayout'
import { game } from '../../game'
import { jumpConfirms } from '../commands'
import { controlsOf, topScreen } from '../menu/focus'

/** Whether Jump stays pressable over the results, for one more go: only where it hides none of their buttons. */
export function useJumpOverResults(jump: () => Box): Ref<boolean> {
  const over = shallowRef(false)

  const isUnderJump = (control: HTMLElement): boolean => {
    const { x, y, width, height } = jump()
    const { left, right, top, bottom } = control.getBoundingClientRect()
    return left < x + width && x < right && top < y + height && y < bottom
  }
  const check = (): void => {
    const screen = jumpConfirms() ? topScreen() : undefined
    over.value = jumpConfirms() && !(screen && controlsOf(screen).some(isUnderJump))
  }

  // On every frame, since the results slide in and fill up as records load.
  onScopeDispose(game.framed.listen(check))
  return over
}
