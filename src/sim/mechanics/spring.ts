import { Tile } from '../../level/legend'
import { cellsOf, TILE } from '../../level/level'
import type { Mechanic } from '../mechanic'
import { middleOf } from '../shapes'
import { emit } from '../turn'

/** The pad that launches, at the bottom of the spring's cell. */
export const springPad = { width: 24, height: 14 } as const

/** Throws the player seven tiles up, whatever is held. It is no jump: it swaps no blocks and cannot be cut short. */
export const spring: Mechanic = {
  tiles: [Tile.spring],
  helps: [Tile.spring],
  build: (level, tuning) => ({
    sensors: cellsOf(level, Tile.spring).map((cell) => ({
      reach: {
        x: (cell.column + 0.5) * TILE - springPad.width / 2,
        y: (cell.row + 1) * TILE - springPad.height,
        ...springPad,
      },
      touched(turn) {
        const { state } = turn
        // Already on its way up from this spring or its neighbour.
        if (state.vy < -tuning.jumpSpeed) return
        state.vy = -tuning.springSpeed
        state.onGround = state.rising = false
        state.coyote = state.buffer = 0
        emit(turn, 'sprung', middleOf(cell))
      },
    })),
  }),
}
