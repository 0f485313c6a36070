import { expect, test } from 'vitest'
import { putGhost } from '../../src/render/ghosts'
import { notingPen } from './viewing'

function marksAt(tick, track) {
  const pen = notingPen()
  putGhost(pen, { tick, shows: () => true }, { kind: 'best', track })
  return pen.marks
}

test('a ghost is drawn between the ticks of its track', () => {
  expect(marksAt(0.5, [0, 0, 4, 8])).toMatchObject([{ x: 16, y: 18 }])
})

test('it vanishes where it was hit, and where its run ends', () => {
  for (const track of [
    [0, 0, 4, 8],
    [0, 0, 4, 8, ...Array(48).fill(NaN)],
  ]) {
    expect(marksAt(5.5, track)[0]).toMatchObject({ x: 18, y: 22 })
    expect(marksAt(22, track)).toEqual([])
  }
})

test('an empty track draws nothing', () => {
  expect(marksAt(0, [])).toEqual([])
})
