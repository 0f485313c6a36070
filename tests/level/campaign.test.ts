import { expect, test } from 'vitest'
import { campaignLevel } from '../../src/level/campaign'
import { fingerprint } from '../../src/level/fingerprint'
import { Tile } from '../../src/level/legend'
import { cellsOf, tileAt } from '../../src/level/level'
import { levelIds, worldOf } from '../../src/level/worlds'
import { faultsOf } from '../../tools/levels/faults'
import { readProof } from '../../tools/levels/files'

test.each(levelIds)('%s is proved: its stored runs still win, and it has none of the faults', (id) => {
  const level = campaignLevel(id)
  const earlier = levelIds.slice(0, levelIds.indexOf(id)).map(campaignLevel)
  expect(level.world).toBe(worldOf(id))
  expect(faultsOf(id, level, readProof(id), earlier)).toEqual([])
})

test('there are forty levels, each with its own name and grid, and every tile is used', () => {
  const levels = levelIds.map(campaignLevel)
  expect(new Set(levels.map(({ name }) => name)).size).toBe(40)
  expect(new Set(levels.map(fingerprint)).size).toBe(40)
  expect(new Set(levels.flatMap(({ rows }) => [...rows.join('')]))).toEqual(new Set(Object.values(Tile)))
})

test('1-1 starts on flat ground under open sky, with room on both sides', () => {
  const level = campaignLevel('1-1')
  const [start] = cellsOf(level, Tile.start)
  for (let column = start.column - 2; column <= start.column + 6; column++) {
    const above = level.rows.slice(0, start.row + 1).map((row) => row[column])
    expect(above.join('')).toMatch(/^\.*P?$/)
    expect(tileAt(level, column, start.row + 1)).toBe(Tile.solid)
  }
})
