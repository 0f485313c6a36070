import { TICKS_A_SECOND } from '../../src/sim/outcome'
import type { Solution } from '../../src/solver/solve'

export function verdictOn(solution: Solution): string {
  if (solution.solved) return `${(solution.inputs.length / TICKS_A_SECOND).toFixed(2)} s`
  return solution.reason === 'no-way' ? 'searched every move, no way' : 'ran out of budget'
}
