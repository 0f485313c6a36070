import { levelRun } from '../../../play/levelRun'
import type { LevelRun } from '../../../play/run'
import { extendTrack, type Track } from '../../../replay/playback'
import type { Outcome } from '../../../sim/outcome'
import type { Stage } from '../../../sim/stage'
import type { State } from '../../../sim/state'
import { startState, step } from '../../../sim/step'
import { livesOf } from './attempts'

/** A won run without the lives that got nowhere. */
export interface Cut {
  /** The start, then each tick. */
  readonly film: readonly Outcome<State>[]
  readonly track: Track
  /** The lives that were cut out. */
  readonly wasted: readonly Track[]
}

function trackOf(film: readonly Outcome<State>[]): Track {
  const track: number[] = []
  for (const { state } of film) extendTrack(track, state)
  return track
}

const headway = ({ checkpoint, hasScrew, keys, doorsOpen }: State): string =>
  JSON.stringify([checkpoint, hasScrew, keys, doorsOpen])

/** `stages` has the stage from tick 0, and any that replaced it, by tick. */
export function winnersCut(run: LevelRun, stages: ReadonlyMap<number, Stage>): Cut {
  let stage = stages.get(0) ?? run.stage
  let state = startState(stage)
  let life: Outcome<State>[] = [{ state, events: [] }]
  const kept: Outcome<State>[][] = []
  const wasted: Track[] = []
  for (const input of run.inputs) {
    stage = stages.get(state.tick) ?? stage
    const outcome = step(stage, state, input)
    state = outcome.state
    if (state.clock === 0) {
      if (headway(state) === headway(life[0]!.state)) wasted.push(...livesOf(trackOf(life)))
      else kept.push(life)
      life = []
    }
    life.push(outcome)
  }
  const film = [...kept, life]
    .flat()
    .map(({ state, events }, tick) => ({ state: { ...state, tick }, events }))
  return { film, track: trackOf(film), wasted }
}

/** A run that takes no input and shows a film. */
export function filmRun(original: LevelRun, film: Cut['film']): LevelRun {
  const run = levelRun(original.id, original.origin, original.stage)
  run.previous = run.current = film[0]!.state
  run.tick = () => {
    const { state, events } = film[run.current.tick + 1] ?? { state: run.current, events: [] }
    run.previous = state.clock === 0 ? state : run.current
    run.current = state
    return events
  }
  run.again = () => filmRun(original, film)
  return run
}
