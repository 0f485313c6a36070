import { Tile } from '../../src/level/legend'
import { cellsOf, type Level } from '../../src/level/level'
import { playBack } from '../../src/replay/playback'
import { parseRun } from '../../src/replay/runText'
import { respawned } from '../../src/sim/hearts'
import { buildStage, type Stage } from '../../src/sim/stage'
import type { State } from '../../src/sim/state'
import { startState } from '../../src/sim/step'
import { defaultTuning } from '../../src/sim/tuning'
import { meets, type Goal } from '../../src/solver/goal'
import { HOLD_TICKS } from '../../src/solver/solve'
import type { Proof } from './files'

/** A run that a campaign level must have. */
export interface Duty {
  readonly name: string
  readonly stage: Stage
  readonly goal: Goal
  readonly hold: number
  /** The duty whose run is played first. This one starts from a respawn after it. */
  readonly after?: string
}

const HAZARD_MARGIN = 4
const BEGINNER_HOLD = 10

export function dutiesOf(level: Level): Duty[] {
  const plain = { stage: buildStage(level), goal: 'flag', hold: HOLD_TICKS } as const
  const larger = { ...plain, stage: buildStage(level, { ...defaultTuning, hazardMargin: HAZARD_MARGIN }) }
  return [
    { ...plain, name: 'flag' },
    { ...plain, name: 'screw', goal: 'screw' },
    { ...larger, name: 'larger hazards' },
    ...(level.world === 1 ? [{ ...larger, name: 'slow hands', hold: BEGINNER_HOLD }] : []),
    ...cellsOf(level, Tile.checkpoint).flatMap((cell) => {
      const place = `checkpoint ${cell.column},${cell.row}`
      return [
        { ...plain, name: `to ${place}`, goal: cell },
        { ...plain, name: `from ${place}`, after: `to ${place}` },
      ]
    }),
  ]
}

export function startOf({ stage, after }: Duty, proof: Proof): State {
  return after === undefined
    ? startState(stage)
    : respawned(stage, playBack(stage, parseRun(proof[after] ?? '')).end)
}

/** Whether the stored run meets the goal with every heart, holding each input long enough. */
export function isMet(duty: Duty, proof: Proof): boolean {
  const inputs = parseRun(proof[duty.name] ?? '')
  const { end } = playBack(duty.stage, inputs, startOf(duty, proof))
  const steady = inputs.every((input, tick) => tick % duty.hold === 0 || input === inputs[tick - 1])
  return steady && meets(duty.goal, end) && end.lives === defaultTuning.hearts
}
