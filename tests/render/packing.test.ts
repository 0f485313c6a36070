import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pack } from '../../src/render/packing'

test('packed boxes lie within the atlas and never overlap', () => {
  const side = fc.integer({ min: 1, max: 100 })
  fc.assert(
    fc.property(
      fc.array(fc.record({ width: side, height: side }), { maxLength: 30, size: 'max' }),
      (boxes) => {
        const { places, height } = pack(boxes, 128)
        const laid = boxes.map((box, index) => ({ ...box, ...places[index] }))
        for (const a of laid) {
          expect(a.x + a.width <= 128 && a.y + a.height <= height).toBe(true)
          const over = laid.filter(
            (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
          )
          expect(over).toEqual([a])
        }
      },
    ),
  )
})
