import { expect, test } from 'vitest'
import { CORNER, QUAD, Quads } from '../../src/render/batch/quads'

const picture = { id: 1 }
// Picture 1 is 6 by 4, with its origin 2 in from its left and 1 down from its top.
const frames = [...Array(8).fill(0), -2, -1, 4, 3, 0.25, 0.5, 0.75, 1]

function cornersOf({ corners }, quad) {
  return [0, 1, 2, 3].map((corner) => {
    const at = quad * QUAD + corner * CORNER
    return [...corners.subarray(at, at + CORNER)].map((value) => Math.round(value * 100) / 100)
  })
}

function begun() {
  const quads = new Quads()
  quads.frames = frames
  return quads
}

test('a picture is placed by its origin, and its corners lead to its frame in the atlas', () => {
  const quads = begun()
  quads.put(picture, 100, 200)
  expect(cornersOf(quads, 0)).toEqual([
    [98, 199, 0.25, 0.5, 1],
    [104, 199, 0.75, 0.5, 1],
    [104, 203, 0.75, 1, 1],
    [98, 203, 0.25, 1, 1],
  ])
})

test('it is stretched first and then turned clockwise, about its origin', () => {
  const quads = begun()
  quads.put(picture, 100, 200, Math.PI / 2, -2, 10, 0.5)
  expect(cornersOf(quads, 0)).toEqual([
    [110, 204, 0.25, 0.5, 0.5],
    [110, 192, 0.75, 0.5, 0.5],
    [70, 192, 0.75, 1, 0.5],
    [70, 204, 0.25, 1, 0.5],
  ])
})

test('it keeps every picture as it grows', () => {
  const quads = begun()
  const places = Array.from({ length: 3000 }, (_, index) => index)
  for (const x of places) quads.put(picture, x + 2, 0)
  expect(quads.count).toBe(3000)
  expect(places.map((quad) => cornersOf(quads, quad)[0][0])).toEqual(places)
})
