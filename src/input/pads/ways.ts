import { LEFT, MENU_DOWN, MENU_LEFT, MENU_RIGHT, MENU_UP, RIGHT, type Buttons } from '../buttons'

// On a pad, one control both runs and moves through menus.
export const WEST = LEFT | MENU_LEFT
export const EAST = RIGHT | MENU_RIGHT
export const NORTH = MENU_UP
export const SOUTH = MENU_DOWN

const HAT = [NORTH, NORTH | EAST, EAST, SOUTH | EAST, SOUTH, SOUTH | WEST, WEST, NORTH | WEST]

export function hatWays(step: number): Buttons {
  return step < 0 ? 0 : (HAT[step] ?? 0)
}

export function stickWays(across: number, down: number): Buttons {
  return (across < 0 ? WEST : across > 0 ? EAST : 0) | (down < 0 ? NORTH : down > 0 ? SOUTH : 0)
}
