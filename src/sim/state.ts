import { TILE, type Cell } from '../level/level'
import type { Moment } from './outcome'
import { PLAYER, type Point } from './shapes'

/** A cell that was set off, and the clock at that time. */
export interface Timer extends Cell {
  readonly since: number
}

/** What starts afresh after a hit, so that every attempt from a checkpoint meets the same world. */
interface Attempt {
  /** Ticks since the start or the last respawn. Whatever moves on a beat is a function of it. */
  readonly clock: number
  /** The player's top-left corner. */
  readonly x: number
  readonly y: number
  readonly vx: number
  readonly vy: number
  readonly onGround: boolean
  /** How far the floor will carry the player in the next tick. */
  readonly drift: number
  /** The side of the wall that the player slides down: −1, 1, or 0 for none. */
  readonly sliding: number
  /** Whether letting go of jump would cut the rise short. */
  readonly rising: boolean
  /** Ticks left in which a jump still works after leaving the ground. */
  readonly coyote: number
  /** The same after leaving a wall, signed by the wall's side. */
  readonly wallCoyote: number
  /** Ticks left for which an early press is remembered. */
  readonly buffer: number
  /** Ticks left of a wall kick, signed by its direction. */
  readonly kick: number
  /** Ticks until the player comes back after a hit; 0 while in play. */
  readonly respawnIn: number

  readonly crackedBoards: readonly Timer[]
  readonly fallenBoards: readonly Timer[]
  readonly swapped: boolean
  readonly airJump: boolean
  readonly spentRefills: readonly Timer[]
}

/** What a hit leaves alone. */
export interface Earned extends Moment {
  readonly lives: number
  readonly jumps: number
  readonly jumpHeld: boolean
  /** Where a hit returns the player to: the start, or the last checkpoint touched. */
  readonly checkpoint: Cell
  readonly hasScrew: boolean
  /** One bit for each key taken, in reading order. */
  readonly keys: number
  readonly doorsOpen: boolean
}

export interface State extends Attempt, Earned {}

/** A state while a step is still writing it. */
export type Draft = { -readonly [Field in keyof State]: State[Field] }

/** The player's corner when standing in the middle of a cell. */
export function standingIn(cell: Cell): Point {
  return { x: cell.column * TILE + (TILE - PLAYER) / 2, y: (cell.row + 1) * TILE - PLAYER }
}

export function freshAttempt(checkpoint: Cell): Attempt {
  return {
    clock: 0,
    ...standingIn(checkpoint),
    vx: 0,
    vy: 0,
    onGround: false,
    drift: 0,
    sliding: 0,
    rising: false,
    coyote: 0,
    wallCoyote: 0,
    buffer: 0,
    kick: 0,
    respawnIn: 0,
    crackedBoards: [],
    fallenBoards: [],
    swapped: false,
    airJump: false,
    spentRefills: [],
  }
}

/** Field by field: the solver copies millions of states, and a spread takes several times as long. */
export function draftOf(state: State): Draft {
  return {
    tick: state.tick,
    status: state.status,
    clock: state.clock,
    x: state.x,
    y: state.y,
    vx: state.vx,
    vy: state.vy,
    onGround: state.onGround,
    drift: state.drift,
    sliding: state.sliding,
    rising: state.rising,
    coyote: state.coyote,
    wallCoyote: state.wallCoyote,
    buffer: state.buffer,
    kick: state.kick,
    respawnIn: state.respawnIn,
    crackedBoards: state.crackedBoards,
    fallenBoards: state.fallenBoards,
    swapped: state.swapped,
    airJump: state.airJump,
    spentRefills: state.spentRefills,
    lives: state.lives,
    jumps: state.jumps,
    jumpHeld: state.jumpHeld,
    checkpoint: state.checkpoint,
    hasScrew: state.hasScrew,
    keys: state.keys,
    doorsOpen: state.doorsOpen,
  }
}
