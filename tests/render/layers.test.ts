import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Layer, Layers } from '../../src/render/batch/layers'
import { QUAD } from '../../src/render/batch/quads'

const dot = { id: 0 }
const sheet = () => ({ frames: new Float32Array(8) })

/** A layer that puts a dot at each of its `places`. One that is `still` is drawn only when they are replaced. */
function dotted(still) {
  const source = { places: [], drawn: undefined, draws: 0, atlas: { shown: sheet() } }
  function draw(pen) {
    source.draws++
    for (const x of (source.drawn = source.places)) pen.put(dot, x, 0)
  }
  const changed = still ? () => source.drawn !== source.places : undefined
  return Object.assign(source, { layer: new Layer(source.atlas, draw, changed) })
}

const placesIn = (corners, { first, end }) =>
  Array.from({ length: end - first }, (_, index) => corners[(first + index) * QUAD])

test('a still layer is left alone, wherever it was added, until it or its atlas changes', () => {
  const layers = new Layers()
  const [moving, still] = [dotted(false), dotted(true)]
  moving.places = [1]
  still.places = [2, 3]
  for (const { layer } of [moving, still]) layers.add(layer)
  expect([layers.write(), layers.write(), still.draws, moving.draws]).toEqual([0, 2, 1, 2])
  still.atlas.shown = sheet()
  expect([layers.write(), still.draws]).toEqual([0, 2])
})

test('a copy that takes only what was written shows every layer, as they change, come and go', () => {
  const change = fc.record({ which: fc.nat(3), dots: fc.option(fc.nat(700), { freq: 3 }) })
  fc.assert(
    fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
      const layers = new Layers()
      const sources = [false, true, false, true].map(dotted)
      const removers = new Map()
      const copy = new Float32Array(4 * 700 * QUAD)
      for (const [step, { which, dots }] of changes.entries()) {
        const source = sources[which]
        if (dots === null) {
          removers.get(source)?.()
          removers.delete(source)
        } else {
          source.places = Array.from({ length: dots }, (_, index) => 1000 * step + index)
          if (!removers.has(source)) removers.set(source, layers.add(source.layer))
        }
        const from = layers.write() * QUAD
        copy.set(layers.quads.corners.subarray(from, layers.quads.count * QUAD), from)
        for (const { layer, places } of removers.keys()) {
          expect(placesIn(copy, layer).join()).toBe(places.join())
          expect(placesIn(layer.corners, layer).join()).toBe(places.join())
        }
      }
    }),
  )
})
