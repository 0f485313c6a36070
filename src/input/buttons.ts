import { JUMP, LEFT, RIGHT } from '../sim/input'

/** All that a device holds, as a sum of bits: the rules' three, and those that only the screens read. */
export type Buttons = number

export { JUMP, LEFT, RIGHT }
export const PAUSE = 1 << 3
export const RESTART = 1 << 4
export const MENU_LEFT = 1 << 5
export const MENU_RIGHT = 1 << 6
export const MENU_UP = 1 << 7
export const MENU_DOWN = 1 << 8
export const CONFIRM = 1 << 9
export const BACK = 1 << 10

export const SIDEWAYS = LEFT | RIGHT
export const MENU_WAYS = MENU_LEFT | MENU_RIGHT | MENU_UP | MENU_DOWN

/** What a player can put on a key. */
export const ACTIONS = ['left', 'right', 'jump', 'pause', 'restart'] as const
export type Action = (typeof ACTIONS)[number]

export const buttonOf: Readonly<Record<Action, Buttons>> = {
  left: LEFT,
  right: RIGHT,
  jump: JUMP,
  pause: PAUSE,
  restart: RESTART,
}

/** How a device says what it holds now. */
export type Report = (held: Buttons) => void

/** Both together, except that the later direction replaces the earlier. */
export function laterWins(earlier: Buttons, later: Buttons): Buttons {
  return (later & SIDEWAYS ? earlier & ~SIDEWAYS : earlier) | later
}
