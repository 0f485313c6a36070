export type EventType =
  | 'jumped'
  | 'wall-jumped'
  | 'air-jumped'
  | 'landed'
  | 'bumped'
  | 'hit'
  | 'respawned'
  | 'lost'
  | 'won'
  | 'checkpoint-lit'
  | 'screw-taken'
  | 'sprung'
  | 'cannon-fired'
  | 'board-cracked'
  | 'board-fell'
  | 'vent-lit'
  | 'key-taken'
  | 'door-opened'
  | 'swapped'
  | 'refilled'
  | 'caught'

/** Something that happened in a tick, and the middle of where, in pixels. */
export interface GameEvent {
  readonly type: EventType
  readonly x: number
  readonly y: number
}
