import { Tile } from '../../level/legend'
import { TILE, type World } from '../../level/level'
import { putCap, putGround } from '../ground'
import { drawings } from '../mechanics/all'
import { Sight } from '../sight'
import { putBlock } from './block'
import { canvasPen } from './canvasPen'
import { looks } from './worlds/all'

/** The side of an icon in level pixels: a tile, and room for what sticks out of it. */
const SIDE = 42

/** Paints a tile as the game draws it, in a square of `size` pixels at the context's origin. */
export function paintTileIcon(
  context: CanvasRenderingContext2D,
  tile: Tile,
  world: World,
  size: number,
): void {
  // The roof over it keeps poles and flames short.
  const sight = new Sight({ name: '', world, notes: [], width: 1, height: 2, rows: [Tile.solid, tile] })
  context.save()
  context.scale(size / SIDE, size / SIDE)
  context.translate((SIDE - TILE) / 2 - (tile === Tile.flag ? 7 : 0), (SIDE - TILE) / 2 - TILE)
  const pen = canvasPen(context)
  if (tile === Tile.start) putBlock(pen, TILE / 2, 1.5 * TILE)
  if (tile === Tile.solid) {
    for (const put of [putGround, putCap])
      put(pen, looks[world], (column, row) => column === 0 && row === 1, 0, 1)
  }
  const drawing = drawings.find(({ tiles }) => tiles.includes(tile))
  drawing?.still?.(pen, sight, 0, 1, tile)
  drawing?.moving?.(pen, sight, 0, 1, tile)
  context.restore()
}
