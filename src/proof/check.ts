import { Tile } from '../level/legend'
import { cellsOf, type Level } from '../level/level'
import type { Input } from '../sim/input'
import { buildStage, type Stage } from '../sim/stage'
import { bestRun } from '../solver/bestRun'
import { cellWithin, type Area } from '../solver/places'
import { BUDGET, solve, type Unsolved } from '../solver/solve'
import { blindFaults } from './blind'
import { campaignFaults, type CampaignRules } from './campaignRules'
import { checkpointFaults } from './checkpoints'
import { deadEndFaults } from './deadEnds'
import { explore } from './explore'
import { faultAt, type Fault } from './fault'
import { gradeLevel, type Grading } from './grade/grade'
import { skippedPartFaults, subjectsOf } from './parts'
import { precisionFaults } from './precision'
import { partThatMeets, requirement, RunFinder, statesOf, type Runs } from './runs'
import { runToTheWall } from './walledOff'

/**
 * Each is plain data, fit to post from a worker. They come in this order: any number of `searching`; then `not-won`
 * and its one fault, or else `won`, each fault, `faults-done`, any number of `grading`, and `graded`.
 */
export type Finding =
  | { readonly type: 'searching'; readonly spent: number; readonly closest: readonly Input[] }
  | ({ readonly type: 'not-won' } & Omit<Unsolved, 'solved'>)
  | { readonly type: 'won'; readonly run: readonly Input[] }
  | { readonly type: 'fault'; readonly fault: Fault }
  | { readonly type: 'faults-done'; readonly reached: Area }
  | { readonly type: 'grading'; readonly done: number }
  | { readonly type: 'graded'; readonly grading: Grading }

export interface CheckOptions {
  /** False leaves the grade out, unless a fault depends on it. */
  readonly grade?: boolean
  /** Look for the best run even if no fault depends on it. */
  readonly best?: boolean
  readonly campaign?: CampaignRules
  /** Runs from an earlier proof. Those that still hold are kept. */
  readonly known?: Runs
  readonly onFinding?: (finding: Finding) => void
}

export interface Proof {
  readonly faults: readonly Fault[]
  /** With no `flag` among them, the level was not won. */
  readonly runs: Runs
  /** The run that came nearest, if the level was not won. */
  readonly closest?: readonly Input[]
  readonly reached: Area
  readonly grading?: Grading
}

/** States for each later search: some, and more in a level whose first took many. One that runs out has found no way. */
const LATER_BUDGET = { least: 80_000, timesFirst: 6, most: 600_000 }

/** Whether a level can be won, what is unfair in it and how hard it is. The same level always gives the same result. */
export function checkLevel(level: Level, options: CheckOptions = {}): Proof {
  const { onFinding = () => {}, known = {} } = options
  const stage = buildStage(level)
  const finder = new RunFinder(known, BUDGET)
  const { runs } = finder
  const faults: Fault[] = []
  const report = (found: readonly Fault[]): void => {
    faults.push(...found)
    for (const fault of found) onFinding({ type: 'fault', fault })
  }

  const solution = finder.find(requirement('flag', stage), {
    rough: false,
    onProgress: ({ searched, budget, closest }) =>
      onFinding({ type: 'searching', spent: searched / budget, closest }),
  })
  if (!solution.solved) {
    const { reason, reached } = solution
    const closest = solution.closest.length > 0 ? solution.closest : runToTheWall(level, reached)
    onFinding({ type: 'not-won', reason, closest, reached })
    const states = statesOf(stage, closest)
    const furthest = states.findLast(({ onGround }) => onGround) ?? states[0]!
    report([faultAt(reason === 'no-way' ? 'no-way' : 'unsolved', cellWithin(level, furthest))])
    return { faults, runs, closest, reached }
  }
  const run = solution.inputs
  onFinding({ type: 'won', run })
  // A known run is kept, but the first search is still made, since its length sets the later ones' budget.
  const searched = solution.searched || solve(stage).searched
  finder.budget = Math.min(LATER_BUDGET.least + LATER_BUDGET.timesFirst * searched, LATER_BUDGET.most)

  let grading: Grading | undefined
  const grade = (onProgress?: (done: number) => void): Grading =>
    (grading ??= gradeLevel(stage, { run, onProgress }))

  let exploration = explore(level, [run])
  for (const screw of cellsOf(level, Tile.screw)) {
    // A long search is worth its time only if exploring has met a way.
    const met = exploration.graph.bringsScrewHome()
    const budget = met ? BUDGET : 3 * finder.budget
    const fetched = finder.find(requirement('screw', stage, { goal: 'screw' }), { rough: false, budget })
    if (!fetched.solved) report([faultAt('screw-stranded', screw)])
    else if (!met) exploration = explore(level, [run, fetched.inputs])
  }
  report(deadEndFaults(exploration))
  report(blindFaults(exploration))
  report(checkpointFaults(stage, finder, exploration))
  report(precisionFaults(stage, finder, () => grade().grade))
  if (options.best || subjectsOf(level).length > 0) {
    runs.best = keptBest(stage, known, run) ?? bestRun(stage, run)
    report(skippedPartFaults(stage, runs.best))
  }
  if (options.campaign) report(campaignFaults(stage, finder, options.campaign))
  onFinding({ type: 'faults-done', reached: exploration.area })

  if (options.grade !== false)
    onFinding({ type: 'graded', grading: grade((done) => onFinding({ type: 'grading', done })) })
  return { faults, runs, reached: exploration.area, grading }
}

/** A best run that still wins is kept, so that its medal never gets harder. */
function keptBest(stage: Stage, known: Runs, run: readonly Input[]): readonly Input[] | null {
  const best = known.best && partThatMeets(requirement('best', stage), known.best, known)
  return best && best.length <= run.length ? best : null
}
