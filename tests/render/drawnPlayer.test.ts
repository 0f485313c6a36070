import { expect, test } from 'vitest'
import { blockArt } from '../../src/render/art/block'
import { Layer, Layers } from '../../src/render/batch/layers'
import { FRAME } from '../../src/render/batch/quads'
import { readDrawnPlayer } from '../../src/render/drawnPlayer'
import { PlayerDrawing } from '../../src/render/player'
import { viewing } from './viewing'

const { body } = blockArt()

/** An atlas that holds the block's body alone. */
const frames = new Float32Array((body.id + 1) * FRAME)
frames.set([-16, -16, 16.5, 16.5, 0.25, 0.5, 0.3, 0.55], body.id * FRAME)

const ROOM = `${'#......#\n'.repeat(8)}#P....F#\n########`

function drawnBy({ frame }, draw) {
  const layer = new Layer({ shown: { frames } }, draw)
  const layers = new Layers()
  layers.add(layer)
  layers.write()
  const drawn = { x: NaN, y: NaN }
  readDrawnPlayer(layer, frame, drawn)
  return drawn
}

test('the place read back is the block’s, however it squashes, leans or slides', () => {
  const seen = viewing(ROOM)
  const player = new PlayerDrawing(seen.frame, seen.builder.particles, blockArt)
  let slid = false
  for (const input of [2, 5, 5, 1, 0]) {
    seen.play(input, 0.3, 144, () => {
      const drawn = drawnBy(seen, (pen) => player.draw(pen))
      expect(drawn.x).toBeCloseTo(seen.frame.x, 1)
      expect(drawn.y).toBeCloseTo(seen.frame.y, 1)
      slid ||= seen.frame.state.sliding !== 0
    })
  }
  expect(slid).toBe(true)
})

test('a block that is undrawn or see-through has no place', () => {
  const seen = viewing(ROOM)
  expect(drawnBy(seen, () => {})).toEqual({ x: NaN, y: NaN })
  expect(drawnBy(seen, (pen) => pen.put(body, 50, 50, 0, 1, 1, 0))).toEqual({ x: NaN, y: NaN })
})

test('a block drawn in the wrong place is reported there', () => {
  expect(drawnBy(viewing(ROOM), (pen) => pen.put(body, 514, 114))).toEqual({ x: 500, y: 100 })
})
