import type { CatchState } from '../catch/rules'
import type { GameEvent } from '../sim/events'
import type { Input } from '../sim/input'
import type { Moment } from '../sim/outcome'
import type { Stage } from '../sim/stage'
import type { State } from '../sim/state'

/** One go at a mode, from its start to a win, a loss or a restart. The loop knows no more of a mode than this. */
interface RunOf<S extends Moment> {
  /** `1-1`, `catch`, or a player's level's name. */
  readonly id: string
  /** The last two states; a frame is drawn between them. */
  previous: S
  current: S
  /** Played with an assist at some point. */
  assisted: boolean
  /** Played with the inspector's physics or stepping at some point, so it records nothing. */
  inspected: boolean
  /** Steps once. */
  tick(input: Input): readonly GameEvent[]
  /** A fresh run of the same thing. This one stays as it is. */
  again(): Run
}

export interface LevelRun extends RunOf<State> {
  readonly kind: 'level'
  readonly origin: 'campaign' | 'shared' | 'editor'
  /** Replaced when an assist or the inspector changes the tuning. Its level never changes. */
  stage: Stage
  /** Each tick's input, and the Track of where it led, up to MOST_TICKS. */
  readonly inputs: Input[]
  readonly track: number[]
}

export interface CatchRun extends RunOf<CatchState> {
  readonly kind: 'catch'
}

export type Run = LevelRun | CatchRun
