import { expect, test } from 'vitest'
import { nearest } from '../../../src/input/menu/nearest'

/** Each letter of a picture is a control that covers its cells. Returns where some moves lead from one. */
function walk(rows, from, ways) {
  const boxes = {}
  for (const [y, row] of rows.entries())
    for (const [x, name] of [...row].entries())
      if (name !== '.')
        boxes[name] = { left: x * 50, top: y * 50, ...boxes[name], right: x * 50 + 44, bottom: y * 50 + 44 }
  const names = Object.keys(boxes)
  return ways
    .split(' ')
    .map((way) => (from = nearest(boxes[from], way, names, (name) => boxes[name]) ?? from))
    .join('')
}

test('a grid is walked by rows and columns, and stops at its edges', () => {
  expect(walk(['abc', 'def', 'ghi'], 'a', 'right down down down right right up left')).toBe('behhiife')
})

test('two columns of different rhythm keep to themselves', () => {
  expect(walk(['aaa.ddd', 'bbb.ddd', 'ccc.eee'], 'a', 'down down right up left')).toBe('bceda')
})

test('a row is followed across a gap, past something nearer in another row', () => {
  expect(walk(['a...b', '.....', '.c...'], 'a', 'right')).toBe('b')
})

test('a small control in a corner is reached from a wide one, and left again', () => {
  expect(walk(['b....', '.www.', '.xxx.'], 'x', 'up up down')).toBe('wbw')
})

test('nothing moves on a screen that has not yet grown from a point', () => {
  const point = { left: 5, top: 5, right: 5, bottom: 5 }
  expect(nearest(point, 'right', [point], (box) => box)).toBeUndefined()
})

test('the nearest to the middle is chosen under a wide control', () => {
  expect(walk(['www', 'abc'], 'w', 'down')).toBe('b')
})
