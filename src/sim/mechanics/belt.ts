import { Tile } from '../../level/legend'
import type { Mechanic } from '../mechanic'

/** A solid that carries whoever stands on it. Two that meet under the player cancel out. */
export const belt: Mechanic = {
  tiles: [Tile.beltLeft, Tile.beltRight],
  surface: {
    stoodOn({ stage, state }, _column, _row, tile) {
      const pull = tile === Tile.beltLeft ? -stage.tuning.beltSpeed : stage.tuning.beltSpeed
      state.drift = state.drift === -pull ? 0 : pull
    },
  },
}
