import { Tile } from '../../level/legend'
import { cellsOf } from '../../level/level'
import type { Mechanic } from '../mechanic'
import { boxOf, circle, middleOf } from '../shapes'

export const saw: Mechanic = {
  tiles: [Tile.saw],
  build: (level, tuning) => ({
    hazards: cellsOf(level, Tile.saw).map((cell) => {
      const { x, y } = middleOf(cell)
      const blade = circle(x, y, tuning.sawRadius - tuning.sawMercy)
      return { reach: boxOf(cell), shapeAt: () => blade }
    }),
  }),
}
