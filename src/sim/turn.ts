import type { EventType, GameEvent } from './events'
import { PLAYER, type Point } from './shapes'
import type { Stage } from './stage'
import type { Draft } from './state'

/** One step in progress. Rules write to its own copy of the state, so `step` stays pure. */
export interface Turn {
  readonly stage: Stage
  readonly state: Draft
  readonly events: GameEvent[]
}

/** Reports an event, at the player's middle unless a place is given. */
export function emit({ state, events }: Turn, type: EventType, at?: Point): void {
  events.push({ type, x: at?.x ?? state.x + PLAYER / 2, y: at?.y ?? state.y + PLAYER / 2 })
}

/** Reports something that happens in many places at once, as one event at the place nearest the player. */
export function emitNearest(turn: Turn, type: EventType, places: readonly Point[]): void {
  const away = ({ x, y }: Point): number => Math.abs(x - turn.state.x) + Math.abs(y - turn.state.y)
  if (places.length > 0)
    emit(
      turn,
      type,
      places.reduce((nearest, place) => (away(place) < away(nearest) ? place : nearest)),
    )
}
