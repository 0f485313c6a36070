import type { Tile } from '../level/legend'
import type { Level } from '../level/level'
import type { Box, Point, RoundShape } from './shapes'
import type { State } from './state'
import type { Tuning } from './tuning'
import type { Turn } from './turn'

/** One mechanic's rules. Each file in mechanics/ exports one, and mechanics/all.ts lists them. */
export interface Mechanic {
  /** The tiles that bring it into a level. A level with none of them never runs it. */
  readonly tiles: readonly Tile[]
  /** Those that take the player somewhere new. The first level that has them must be unwinnable without them. */
  readonly helps?: readonly Tile[]
  /** How its tiles collide. */
  readonly surface?: Surface
  /** Its moving parts and hooks, made once for a level. */
  readonly build?: (level: Level, tuning: Tuning) => Parts
}

type CellTest = (state: State, column: number, row: number, tile: Tile) => boolean

/** `true` for always, or a test of one cell in the present state. */
export type When = true | CellTest

export interface Surface {
  /** Stops the player on every side, at times. A tile that always does says so in the legend instead. */
  readonly solid?: CellTest
  /** Stops the player only from above. */
  readonly ledge?: When
  /** Called on each tick that the player stands on the cell. */
  readonly stoodOn?: (turn: Turn, column: number, row: number, tile: Tile) => void
}

export interface Placed {
  /** All the space that it ever covers. */
  readonly reach: Box
}

export interface Hazard extends Placed {
  /** Where it hurts at a time; null while it does not. */
  readonly shapeAt: (clock: number) => RoundShape | null
}

/** Acts on each tick that the player touches its reach. */
export interface Sensor extends Placed {
  readonly touched: (turn: Turn) => void
}

/** A ledge that moves, and carries whoever stands on it. */
export interface Carrier extends Placed {
  readonly width: number
  /** Its top-left corner at a time. */
  readonly cornerAt: (clock: number) => Point
}

export interface Parts {
  readonly hazards?: readonly Hazard[]
  readonly sensors?: readonly Sensor[]
  readonly carriers?: readonly Carrier[]
  /** The lengths, in ticks, of the cycles that it repeats. */
  readonly periods?: readonly number[]
  /** Called after each jump of any kind. */
  readonly jumped?: (turn: Turn) => void
  /** Called at the end of each tick. */
  readonly ticked?: (turn: Turn) => void
  /** For the solver: an integer that differs when this mechanic opens other ways (a key is held, blocks swapped). */
  readonly mode?: (state: State) => number
  /** For the solver: an integer that differs when its countdowns do. */
  readonly countdowns?: (state: State) => number
}
