import { expect, test } from 'vitest'
import { moveEdge } from '../../src/editor/resize'
import { grid } from './levels'

const level = grid('PF', '#*')

test.each([
  ['left', 1, ['.PF', '.#*']],
  ['left', -1, ['F', '*']],
  ['right', 1, ['PF.', '#*.']],
  ['right', -1, ['P', '#']],
  ['top', 1, ['..', 'PF', '#*']],
  ['top', -1, ['#*']],
  ['bottom', 1, ['PF', '#*', '..']],
  ['bottom', -1, ['PF']],
])('moving the %s edge by %i leaves the other tiles together', (edge, tiles, rows) => {
  expect(moveEdge(level, edge, tiles)).toEqual(grid(...rows))
})

test('a grid stays between one tile and the limit', () => {
  expect(moveEdge(moveEdge(level, 'left', 5000), 'bottom', 5000)).toMatchObject({ width: 1024, height: 256 })
  expect(moveEdge(moveEdge(level, 'left', -9), 'top', -9).rows).toEqual(['*'])
})
