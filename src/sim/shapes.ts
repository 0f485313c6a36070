import { TILE, type Cell } from '../level/level'

/** The player's side, in pixels. */
export const PLAYER = 28

export interface Point {
  readonly x: number
  readonly y: number
}

/** `x` and `y` are the top-left corner. */
export interface Box extends Point {
  readonly width: number
  readonly height: number
}

/** Every point within `radius` of a box. With no width or height it is a circle. */
export interface RoundShape extends Box {
  readonly radius: number
}

export function circle(x: number, y: number, radius: number): RoundShape {
  return { x, y, width: 0, height: 0, radius }
}

export function middleOf(cell: Cell): Point {
  return { x: (cell.column + 0.5) * TILE, y: (cell.row + 0.5) * TILE }
}

export function boxOf(cell: Cell): Box {
  return { x: cell.column * TILE, y: cell.row * TILE, width: TILE, height: TILE }
}

/** A box larger by `margin` on every side. */
export function grown(box: Box, margin: number): Box {
  return {
    x: box.x - margin,
    y: box.y - margin,
    width: box.width + 2 * margin,
    height: box.height + 2 * margin,
  }
}

export function touchesBox(player: Point, box: Box): boolean {
  return (
    player.x < box.x + box.width &&
    player.x + PLAYER > box.x &&
    player.y < box.y + box.height &&
    player.y + PLAYER > box.y
  )
}

export function touchesRound(player: Point, shape: RoundShape, margin: number): boolean {
  const dx = Math.max(shape.x - (player.x + PLAYER), player.x - (shape.x + shape.width), 0)
  const dy = Math.max(shape.y - (player.y + PLAYER), player.y - (shape.y + shape.height), 0)
  const radius = shape.radius + margin
  return dx * dx + dy * dy < radius * radius
}
