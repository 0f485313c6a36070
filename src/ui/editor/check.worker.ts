import { withFlagInReach } from '../../editor/deadEnd'
import { Tile } from '../../level/legend'
import type { Cell, Level } from '../../level/level'
import { playBack, type Track } from '../../replay/playback'
import type { Input } from '../../sim/input'
import { colliderAt } from '../../sim/solids'
import { buildStage, type Stage } from '../../sim/stage'
import { solve } from '../../solver/solve'

export interface Report {
  readonly verdict: 'searching' | 'solved' | 'no-way' | 'budget'
  /** How much of the search's budget is spent: 0 to 1. */
  readonly spent: number
  /** The route found, or else the one that came nearest. */
  readonly track: Track
}

const DEAD_END_BUDGET = 30_000

/** The solver sees that a flag is walled off without taking a step. An author wants to be shown the wall. */
function runToTheWall(stage: Stage): Input[] {
  const isWall = ({ column, row }: Cell): boolean => {
    const collider = colliderAt(stage, column, row)
    return collider?.solid === true || collider?.tile === Tile.door
  }
  const solution = solve(buildStage(withFlagInReach(stage.level, isWall)), { budget: DEAD_END_BUDGET })
  return solution.solved ? solution.inputs : solution.closest
}

onmessage = ({ data: level }: MessageEvent<Level>) => {
  const stage = buildStage(level)
  const report = (verdict: Report['verdict'], spent: number, inputs: readonly Input[]): void =>
    postMessage({ verdict, spent, track: playBack(stage, inputs).track } satisfies Report)

  const solution = solve(stage, {
    onProgress: ({ searched, budget, closest }) => report('searching', searched / budget, closest),
  })
  if (solution.solved) report('solved', 1, solution.inputs)
  else report(solution.reason, 1, solution.closest.length > 0 ? solution.closest : runToTheWall(stage))
}
