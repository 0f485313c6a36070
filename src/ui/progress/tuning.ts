import { shallowRef, watch } from 'vue'
import type { LevelRun } from '../../play/run'
import { buildStage, type Stage } from '../../sim/stage'
import { defaultTuning, type Tuning } from '../../sim/tuning'
import { game } from '../game'
import { settings } from '../settings'
import { followGame } from './follow'

/** Set by the inspector: the numbers that it has changed, and whether it has stopped time. */
export const physics = shallowRef<Partial<Tuning>>({})
export const frozen = shallowRef(false)

const stageLog = new WeakMap<LevelRun, Map<number, Stage>>()

/** A run's stages by the tick from which each held, so that it can be replayed whatever was switched meanwhile. */
export function stagesOf(run: LevelRun): Map<number, Stage> {
  const stages = stageLog.get(run) ?? new Map([[0, run.stage]])
  stageLog.set(run, stages)
  return stages
}

/** Applies the assists and the inspector's changes to the run in play, and marks it. */
export function useTuning(): void {
  followGame(tune)
  watch([settings, physics, frozen], tune, { flush: 'sync' })
}

function tune(): void {
  const { run } = game
  const { gameSpeed, unlimitedHearts, noHarm } = settings.value
  game.speed = frozen.value ? 0 : gameSpeed
  // What is switched on and off again within a pause leaves no mark.
  if (!run || game.phase !== 'playing') return
  run.assisted ||= gameSpeed < 1
  run.inspected ||= frozen.value
  if (run.kind !== 'level') return

  run.assisted ||= unlimitedHearts || noHarm
  run.inspected ||= Object.keys(physics.value).length > 0
  const tuning: Tuning = {
    ...defaultTuning,
    ...(unlimitedHearts && { heartCost: 0 }),
    ...(noHarm && { hazardsHurt: false }),
    ...physics.value,
  }
  if (JSON.stringify(tuning) === JSON.stringify(run.stage.tuning)) return
  const stages = stagesOf(run)
  run.stage = buildStage(run.stage.level, tuning)
  stages.set(run.current.tick, run.stage)
}
