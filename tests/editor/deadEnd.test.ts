import { expect, test } from 'vitest'
import { withFlagInReach } from '../../src/editor/deadEnd'
import { grid } from './levels'

const inReach = (...rows) =>
  withFlagInReach(grid(...rows), ({ column, row }) => rows[row][column] === '#').rows

test('a walled-off flag gets a stand-in at the nearest air that the start leads to', () => {
  expect(inReach('....#..', 'P.#.#.F')).toEqual(['....#..', 'P.#F#.F'])
})

test('a start that is walled in on every side gets none', () => {
  expect(inReach('P#.F')).toEqual(['P#.F'])
})
