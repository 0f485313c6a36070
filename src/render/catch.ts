import { field, offcut, tray } from '../catch/rules'
import type { CatchRun } from '../play/run'
import { blockArt, eyes, mouths, pupils, shadow, whites } from './art/block'
import { awning, basket, catchArt, offcuts, post } from './art/catch'
import { pick } from './art/chance'
import type { Pen } from './art/picture'
import type { Drawing } from './drawing'
import { catchYard, FIELD_TOP } from './emptyLevels'
import { wobble, type FrameContext } from './frameContext'

const FLOOR = FIELD_TOP + field.height
/** The block is drawn small enough to fit under the tray. */
const SIZE = (field.height - tray.y - tray.height + 2) / 28

/** It has no tile: Catch.vue draws it. */
export const stall: Drawing = { tiles: [], pictures: (level) => (level === catchYard ? [catchArt] : []) }

function putCarrier(pen: Pen, frame: FrameContext, { current }: CatchRun, friend?: string): void {
  const x = frame.x + tray.width / 2
  const lost = current.status === 'lost'
  const dip = 4 * wobble(frame.since('caught'))
  const trot = current.vx === 0 || lost ? 0 : 0.1 * Math.sin(frame.time * 28)
  const look = Math.max(-1, Math.min(1, (current.falling.x - x) / 60))
  const tall = SIZE * (1 - dip / 22)
  const y = FLOOR - 14 * tall
  const glad = frame.since('caught') < 0.35
  pen.put(shadow, x, FLOOR + 1, 0, 1.5, 1)
  for (let index = 0; index < Math.min(current.score, 4); index++) {
    pen.put(
      pick(offcuts, current.score - index),
      x + ((index * 25) % 50) - 18 + index * 4,
      FIELD_TOP + tray.y + dip + 1,
      index + 0.4,
      0.55,
    )
  }
  pen.put(basket, x, FIELD_TOP + tray.y + dip)
  pen.put(blockArt(friend).body, x, y, trot, SIZE * 1.1, tall)
  pen.put(lost ? eyes.straining : glad ? eyes.glad : whites, x + look * 2, y, trot, SIZE)
  if (!lost && !glad) pen.put(pupils, x + look * 3, y - 1.2, trot, SIZE)
  pen.put(lost ? mouths.gasp : glad ? mouths.grin : mouths.smile, x + look * 2, y, trot, SIZE)
}

/** The stall, the falling offcut, and the block that carries the tray. */
export function putCatch(pen: Pen, frame: FrameContext, run: CatchRun, blend: number, friend?: string): void {
  const { previous, current } = run
  for (let y = FLOOR - 64; y > FIELD_TOP - 64; y -= 64) {
    pen.put(post, -14, y)
    pen.put(post, field.width, y)
  }
  if (current.status === 'playing') {
    const x = current.falling.x + offcut.size / 2
    const fallen = previous.falling.y + (current.falling.y - previous.falling.y) * blend
    pen.put(shadow, x, FLOOR + 2, 0, 0.4 + (0.5 * fallen) / field.height, 1)
    pen.put(
      pick(offcuts, current.score + 1),
      x,
      FIELD_TOP + fallen + offcut.size / 2,
      0.2 * Math.sin(fallen / 45),
    )
  }
  putCarrier(pen, frame, run, friend)
  pen.put(awning, field.width / 2, FIELD_TOP - 2)
  pen.put(awning, field.width / 2, FIELD_TOP - 2, 0, -1, 1)
}
