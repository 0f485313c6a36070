import fc from 'fast-check'
import { expect, test } from 'vitest'
import { heardFrom } from '../../src/audio/earshot'

test('a sound is whole within four tiles and gone at twenty', () => {
  expect(heardFrom({ x: 0, y: 128 })).toEqual({ loudness: 1, pan: 0 })
  expect(heardFrom({ x: 384, y: 0 }).loudness).toBe(0.25)
  expect(heardFrom({ x: 0, y: -640 }).loudness).toBe(0)
})

test('a sound comes from its own side, and never grows louder with distance', () => {
  const pixels = fc.integer({ min: -2000, max: 2000 })
  fc.assert(
    fc.property(pixels, pixels, (x, y) => {
      const { loudness, pan } = heardFrom({ x, y })
      expect(heardFrom({ x: x * 1.1, y: y * 1.1 }).loudness).toBeLessThanOrEqual(loudness)
      expect(Math.sign(pan)).toBe(Math.sign(x))
      expect(Math.abs(pan)).toBeLessThan(1)
    }),
  )
})
