import { Tile } from '../../level/legend'
import { cellsOf, TILE } from '../../level/level'
import { poleBox } from '../clearance'
import type { Mechanic } from '../mechanic'
import { middleOf } from '../shapes'
import { emit } from '../turn'

/** Wins the level. Its pole is three tiles tall where there is room. */
export const flag: Mechanic = {
  tiles: [Tile.flag],
  build: (level) => ({
    sensors: cellsOf(level, Tile.flag).map((cell) => ({
      reach: poleBox(level, cell, TILE / 2, 2 * TILE),
      touched(turn) {
        if (turn.state.status === 'won') return
        turn.state.status = 'won'
        emit(turn, 'won', middleOf(cell))
      },
    })),
  }),
}
