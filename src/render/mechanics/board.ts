import { Tile } from '../../level/legend'
import { TILE } from '../../level/level'
import { ageOf } from '../../sim/timers'
import { picture, type Picture } from '../art/picture'
import { splinter, woodChips } from '../art/specks'
import type { Drawing } from './drawing'

/** Two halves that meet in a jagged crack, each turning on its outer end. */
const half = (data: string, left: number): Picture =>
  picture([left, -2, 22, 16], (b) =>
    b
      .path(data)
      .fill('#d9c3a0')
      .inside(() => {
        b.box(-20, 0, 40, 2.6).fill('#f6ead2')
        b.box(-20, 7, 40, 6).fill('#a88d6c')
        b.path('M3 5h5l2 1.5M-3 5.5h-4l-2 -1.5').line('#6b5440', 0.9)
      })
      .ink(1.4),
  )
const leftHalf = half('M1 0H16l-3 3.5l4 2.5l-3 4l-4 -1.5l-3 2.5l-6 -2z', -2)
const rightHalf = half('M-1 0H-16l-3 3.5l4 2.5l-3 4l6 1l3 -2.5l8 1z', -20)

const outline = picture([0, -1, TILE, 12], (b) =>
  b.path('M2 4V1h5M13 1h6M25 1h5v3M2 7v2h5M13 9h6M25 9h5v-2').line('#3a241788', 2.4).line('#fff6e2', 1.1),
)

/** Ticks that it takes to fall from sight, and to grow back. */
const FALL = 32
const RETURN = 12

export const board: Drawing = {
  tiles: [Tile.board],
  moving(pen, { state, tuning, clock }, column, row) {
    const x = column * TILE
    const y = row * TILE
    const gone = ageOf(state.fallenBoards, column, row, clock)
    const cracked = ageOf(state.crackedBoards, column, row, clock)
    let sag =
      cracked === undefined
        ? 0
        : 0.05 + (0.2 * cracked) / tuning.boardCrackTicks + 0.04 * Math.sin(cracked * 1.4)
    let drop = 0
    let alpha = 1
    if (gone !== undefined) {
      pen.put(outline, x, y, 0, 1, 1, 0.7)
      const falling = gone < FALL
      alpha = falling
        ? Math.min(1, 2 - (2 * gone) / FALL)
        : 0.6 * (1 - (tuning.boardGoneTicks - gone) / RETURN)
      if (alpha <= 0) return
      sag = falling ? 0.25 + gone * 0.04 : 0
      drop = falling ? 0.11 * gone * gone : 0
    }
    pen.put(leftHalf, x, y + drop, sag, 1, 1, alpha)
    pen.put(rightHalf, x + TILE, y + drop, -sag, 1, 1, alpha)
  },
  sprays: {
    'board-cracked': [{ ...woodChips, count: 4, aim: 0.5, speed: 50 }],
    'board-fell': [{ ...woodChips, pictures: [splinter('#d9c3a0')], count: 3, speed: 90, grow: 0.4 }],
  },
}
