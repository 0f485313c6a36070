import { tray } from '../catch/rules'
import { TILE } from '../level/level'
import { PLAYER } from '../sim/shapes'
import { blockArt } from './art/block'
import { basket } from './art/catch'
import type { Picture } from './art/picture'
import { CORNER, FRAME, QUAD, type QuadRange } from './batch/quads'
import { FIELD_TOP } from './emptyLevels'
import type { FrameContext } from './frameContext'

const HALF = PLAYER / 2

/** The corners hold 32-bit numbers, which are good to a hundredth of a pixel across the largest level. */
const rounded = (place: number): number => Math.round(place * 100) / 100

/** Where the last quad that shows a picture starts among the corners, or −1. */
function find({ corners, frames, first, end }: QuadRange, { id }: Picture): number {
  for (let at = (end - 1) * QUAD; at >= first * QUAD; at -= QUAD) {
    const same = corners[at + 2] === frames[id * FRAME + 4] && corners[at + 3] === frames[id * FRAME + 5]
    if (same && corners[at + 4]! > 0) return at
  }
  return -1
}

/**
 * Reads the player's top-left corner back from the quads that went to the GPU: the block's, or in Catch the tray's.
 * `drawn` is left as it is by a frame that shows neither.
 */
export function readDrawnPlayer(
  quads: QuadRange,
  frame: FrameContext,
  drawn: { x: number; y: number },
  friend?: string,
): void {
  const picture = frame.stage ? blockArt(friend).body : basket
  const at = find(quads, picture)
  if (at < 0) return
  const { corners, frames } = quads
  const left = frames[picture.id * FRAME]!
  const top = frames[picture.id * FRAME + 1]!
  const width = frames[picture.id * FRAME + 2]! - left
  const height = frames[picture.id * FRAME + 3]! - top
  // Where one pixel across the picture leads, and one pixel down it.
  const acrossX = (corners[at + CORNER]! - corners[at]!) / width
  const acrossY = (corners[at + CORNER + 1]! - corners[at + 1]!) / width
  const downX = (corners[at + 3 * CORNER]! - corners[at]!) / height
  const downY = (corners[at + 3 * CORNER + 1]! - corners[at + 1]!) / height
  const x = corners[at]! - left * acrossX - top * downX
  const y = corners[at + 1]! - left * acrossY - top * downY
  if (frame.stage) {
    // The block squashes toward its feet, and toward the wall that it slides down.
    const wide = Math.sqrt(acrossX * acrossX + acrossY * acrossY)
    const tall = Math.sqrt(downX * downX + downY * downY)
    drawn.x = rounded(frame.origin * TILE + x - HALF - frame.state.sliding * HALF * (1 - wide))
    drawn.y = rounded(y + HALF * tall - PLAYER)
  } else {
    drawn.x = rounded(x - tray.width / 2)
    drawn.y = rounded(y - FIELD_TOP)
  }
}
