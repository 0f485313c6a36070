import { withFlagInReach } from '../../editor/deadEnd'
import { legend, Tile } from '../../level/legend'
import { tileAt, type Cell, type Level } from '../../level/level'
import { playBack, type Track } from '../../replay/playback'
import type { Input } from '../../sim/input'
import { buildStage } from '../../sim/stage'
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
function runToTheWall(level: Level): Input[] {
  const isWall = ({ column, row }: Cell): boolean => {
    const tile = tileAt(level, column, row)
    return legend[tile].solid ?? tile === Tile.door
  }
  const solution = solve(buildStage(withFlagInReach(level, isWall)), { budget: DEAD_END_BUDGET })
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
  else report(solution.reason, 1, solution.closest.length > 0 ? solution.closest : runToTheWall(level))
}
