import { Tile } from '../../level/legend'
import { cellsOf } from '../../level/level'
import type { Mechanic } from '../mechanic'
import { boxOf, grown, middleOf } from '../shapes'
import { emit } from '../turn'

/** The level's one collectible. It outlasts a hit, and is the player's for good once they reach the flag. */
export const screw: Mechanic = {
  tiles: [Tile.screw],
  build: (level) => ({
    sensors: cellsOf(level, Tile.screw).map((cell) => ({
      reach: grown(boxOf(cell), -2),
      touched(turn) {
        if (turn.state.hasScrew) return
        turn.state.hasScrew = true
        emit(turn, 'screw-taken', middleOf(cell))
      },
    })),
  }),
}
