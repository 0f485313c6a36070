import type { CanvasSource } from 'pixi.js'
import { Brush } from './art/brush'
import { blankCanvas, discard } from './art/canvas'
import type { Picture, PictureSet } from './art/picture'
import type { Tint } from './art/tint'
import { FRAME } from './batch/quads'
import { pack, type Size } from './packing'

/** Device pixels round each picture, so that filtering never reads a neighbour. */
const PADDING = 2
/** Every phone takes a texture of this size. */
const LARGEST = 4096

/** Device pixels of pictures that the canvas may note before it is made to paint them. */
const PAINT_AFTER = 80_000

/** A look's pictures and more, at `scale` device pixels to a level pixel. */
export interface Contents {
  readonly look: PictureSet
  readonly more: readonly PictureSet[]
  readonly scale: number
}

/** In whole device pixels from a picture's origin. */
interface PixelBox extends Size {
  readonly x: number
  readonly y: number
}

/** Where a picture is painted: the corner of its padded box, in the sheet's pixels. */
interface Place {
  readonly x: number
  readonly y: number
  readonly box: PixelBox
  readonly tint?: Tint
}

interface Layout extends Contents {
  /** The scale that fits. It is below `scale` only on the very largest screens. */
  readonly fitted: number
  readonly width: number
  readonly height: number
  readonly places: ReadonlyMap<Picture, Place>
}

/** Pictures baked into one texture. */
export interface Sheet extends Layout {
  /** Where each picture lies, by its id. */
  readonly frames: Float32Array
  readonly canvas: HTMLCanvasElement
  /** Made when it is first needed: a sheet may be baked before Pixi has been downloaded. */
  texture?: CanvasSource
}

function pixelsOf({ bounds: [left, top, width, height] }: Picture, scale: number, padding = 0): PixelBox {
  const x = Math.floor(left * scale + 1e-6) - padding
  const y = Math.floor(top * scale + 1e-6) - padding
  return {
    x,
    y,
    width: Math.ceil((left + width) * scale - 1e-6) + padding - x,
    height: Math.ceil((top + height) * scale - 1e-6) + padding - y,
  }
}

/** `kept` are laid out too, if there is room. */
function layOut(contents: Contents, kept: readonly PictureSet[], fitted = contents.scale): Layout {
  const more = [...new Set([...contents.more, ...kept])]
  const tints = new Map(
    [contents.look, ...more].flatMap(({ pictures, tint }) =>
      pictures.map((each) => [each.whole ?? each, tint] as const),
    ),
  )
  const boxes = [...tints.keys()].map((each) => pixelsOf(each, fitted, PADDING))
  const area = boxes.reduce((sum, box) => sum + box.width * box.height, 0)
  const width = Math.min(LARGEST, Math.max(Math.ceil(Math.sqrt(area)), ...boxes.map((box) => box.width)))
  const { places: corners, height } = pack(boxes, width)
  // What was only kept goes before any sharpness does.
  if (height > LARGEST) return layOut(contents, [], kept.length > 0 ? fitted : Math.floor(fitted * 24) / 32)
  const places = new Map(
    [...tints].map(([each, tint], index) => [each, { ...corners[index]!, box: boxes[index]!, tint }]),
  )
  return { ...contents, more, fitted, width, height, places }
}

function framesOf({ look, more, fitted, width, height, places }: Layout): Float32Array {
  const all = [look, ...more].flatMap(({ pictures }) => pictures)
  const frames = new Float32Array((Math.max(...all.map(({ id }) => id)) + 1) * FRAME)
  for (const each of all) {
    const place = places.get(each.whole ?? each)!
    const box = pixelsOf(each, fitted)
    // Its top left corner, then its bottom right.
    for (let corner = 0; corner < 2; corner++) {
      const at = each.id * FRAME + 2 * corner
      const x = box.x + corner * box.width
      const y = box.y + corner * box.height
      frames[at] = x / fitted
      frames[at + 1] = y / fitted
      frames[at + 4] = (place.x - place.box.x + x) / width
      frames[at + 5] = (place.y - place.box.y + y) / height
    }
  }
  return frames
}

/**
 * Bakes a sheet, a picture to a step. It copies what the `earlier` sheet has, and within one look it keeps all of
 * that, so that most next levels need no bake.
 */
export function* bake(contents: Contents, earlier?: Sheet): Generator<void, Sheet> {
  const kept = earlier?.look === contents.look && earlier.scale === contents.scale ? earlier.more : []
  const layout = layOut(contents, kept)
  const context = blankCanvas(layout.width, layout.height)
  let sheet: Sheet | undefined
  let unpainted = 0
  try {
    for (const [picture, { x, y, box, tint }] of layout.places) {
      const { width, height } = box
      const old = earlier?.fitted === layout.fitted ? earlier.places.get(picture) : undefined
      if (old && old.tint === tint) {
        context.drawImage(earlier!.canvas, old.x, old.y, width, height, x, y, width, height)
        continue
      }
      yield
      context.save()
      context.beginPath()
      context.rect(x, y, width, height)
      context.clip()
      context.setTransform(layout.fitted, 0, 0, layout.fitted, x - box.x, y - box.y)
      picture.paint(new Brush(context, tint))
      context.restore()
      // A canvas only notes what it is told, until it is read. It would then paint the whole sheet in one task.
      unpainted += width * height
      if (unpainted < PAINT_AFTER) continue
      unpainted = 0
      context.getImageData(0, 0, 1, 1)
    }
    return (sheet = { ...layout, frames: framesOf(layout), canvas: context.canvas })
  } finally {
    if (!sheet) discard(context.canvas)
  }
}

export function destroy({ texture, canvas }: Sheet): void {
  texture?.destroy()
  discard(canvas)
}
