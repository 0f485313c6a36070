import { TICKS_A_SECOND } from '../sim/outcome'
import type { Stage } from '../sim/stage'
import type { State } from '../sim/state'
import { solve } from '../solver/solve'
import type { Exploration } from './explore'
import { faultAt, type Fault } from './fault'
import { checkpointRequirements, statesOf, type RunFinder } from './runs'

const PATIENCE = 10 * TICKS_A_SECOND
/** Machines of many different periods may take days to repeat. */
const LONGEST_BEAT = 2 * 60 * TICKS_A_SECOND
/** The most searches from respawns with other keys than the stored run's. */
const MOST_SEARCHES = 12
/** States for each. To run out is a fault, so it does not shrink with the finder's budget. */
const RESPAWN_BUDGET = 600_000

/** Waits out the level's whole beat, and then some. */
function isSafe(stage: Stage, from: State): boolean {
  const wait = Array<number>(Math.min(stage.period, LONGEST_BEAT) + PATIENCE).fill(0)
  return statesOf(stage, wait, from).at(-1)!.respawnIn === 0
}

/** Each checkpoint, and the start, must be safe to stand at and lead on to the flag, whatever is held on coming back. */
export function checkpointFaults(stage: Stage, finder: RunFinder, { graph }: Exploration): Fault[] {
  const faults: Fault[] = []
  const has = ({ kind, column, row }: Fault): boolean =>
    faults.some((fault) => fault.kind === kind && fault.column === column && fault.row === row)

  const winning = graph.leadingTo([graph.win])
  for (const [cell, to, from] of checkpointRequirements(stage)) {
    // A search gets longer where exploring has met a way, and shorter where it has met none.
    const respawns = graph.respawns.filter(({ column, row }) => column === cell.column && row === cell.row)
    const budgetIf = (met: boolean): { budget: number } => ({ budget: finder.budget * (met ? 5 : 0.5) })
    if (!finder.find(to, budgetIf(respawns.length > 0)).solved) continue
    if (!finder.find(from, budgetIf(respawns.some((place) => winning.has(place)))).solved)
      faults.push(faultAt('checkpoint-stuck', cell))
  }

  let searches = 0
  for (const place of graph.respawns) {
    const [unsafe, stuck] = [faultAt('unsafe-start', place), faultAt('checkpoint-stuck', place)]
    if (!has(unsafe) && !isSafe(graph.stage, place.state)) faults.push(unsafe)
    if (winning.has(place) || has(stuck) || searches++ >= MOST_SEARCHES) continue
    if (!solve(graph.stage, { from: place.state, budget: RESPAWN_BUDGET, rough: true }).solved)
      faults.push(stuck)
  }
  return faults
}
