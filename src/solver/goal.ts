import type { Cell } from '../level/level'
import { isLit } from '../sim/mechanics/checkpoint'
import type { State } from '../sim/state'

/** The flag; the screw and then the flag; or the checkpoint in a cell. */
export type Goal = 'flag' | 'screw' | Cell

export function meets(goal: Goal, state: State): boolean {
  if (typeof goal === 'object') return isLit(state, goal)
  return state.status === 'won' && (goal === 'flag' || state.hasScrew)
}
