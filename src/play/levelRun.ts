import { extendTrack, MOST_TICKS } from '../replay/playback'
import type { Stage } from '../sim/stage'
import { startState, step } from '../sim/step'
import type { LevelRun } from './run'

export function levelRun(id: string, origin: LevelRun['origin'], stage: Stage): LevelRun {
  const start = startState(stage)
  const run: LevelRun = {
    kind: 'level',
    id,
    origin,
    stage,
    previous: start,
    current: start,
    assisted: false,
    inspected: false,
    inputs: [],
    track: [start.x, start.y],
    tick(input) {
      const { state, events } = step(run.stage, run.current, input)
      // A respawn is a cut: nothing is drawn on the way back to the checkpoint.
      run.previous = state.clock === 0 ? state : run.current
      run.current = state
      if (run.inputs.length < MOST_TICKS) {
        run.inputs.push(input)
        extendTrack(run.track, state)
      }
      return events
    },
    again: () => levelRun(id, origin, run.stage),
  }
  return run
}
