import { useMemoize } from '@vueuse/core'
import { Tile } from '../../level/legend'
import type { World } from '../../level/level'
import { paintTileIcon } from '../../render/art/tileIcon'

/** Device pixels: sharp on a palette button at ratio 3. */
export const PICTURE_SIZE = 108

/** Dozens of small canvases that are drawn once cost more on the GPU than off it. */
export const IN_MEMORY: CanvasRenderingContext2DSettings = { willReadFrequently: true }

export const tilePicture = useMemoize((tile: Tile, world: World): HTMLCanvasElement => {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: PICTURE_SIZE,
    height: PICTURE_SIZE,
  })
  const context = canvas.getContext('2d', IN_MEMORY)
  if (!context) return canvas
  // Off its rail, it looks like any other saw.
  if (tile === Tile.railSaw) {
    paintTileIcon(context, Tile.railAcross, world, PICTURE_SIZE)
    context.setTransform(0.65, 0, 0, 0.65, 0, PICTURE_SIZE * 0.175)
  }
  paintTileIcon(context, tile, world, PICTURE_SIZE)
  return canvas
})
