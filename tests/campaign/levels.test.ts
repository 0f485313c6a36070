import { expect, test } from 'vitest'
import { campaignLevel } from '../../tools/levels/files'
import { fingerprint } from '../../src/level/fingerprint'
import { Tile } from '../../src/level/legend'
import { cellsOf, tileAt } from '../../src/level/level'
import { propertiesAt } from '../../src/level/properties'
import { levelIds, levelIdsOf } from '../../src/campaign/order'
import { worlds } from '../../src/content/manifest'

test.each(worlds)('each level of $id has its world’s look', (world) => {
  for (const id of levelIdsOf(world)) expect(campaignLevel(id).level.world, id).toBe(world.number)
})

test('there are 96 levels, each with its own name and grid, and every tile but the sign is used', () => {
  const levels = levelIds.map((id) => campaignLevel(id).level)
  expect(new Set(levels.map(({ name }) => name)).size).toBe(96)
  expect(new Set(levels.map(fingerprint)).size).toBe(96)
  // A sign's text is its maker's, and no catalogue could translate it.
  expect(new Set([Tile.sign, ...levels.flatMap(({ rows }) => [...rows.join('')])])).toEqual(
    new Set(Object.values(Tile)),
  )
})

// A checkpoint would keep it on, and the platform would then leave without the player after every hit.
test('no platform is started by a lasting switch', () => {
  const lasting = levelIds.filter((id) => {
    const { level } = campaignLevel(id)
    const all = (tile) => cellsOf(level, tile).map((cell) => propertiesAt(level, cell, tile))
    const rides = all(Tile.platform).map(({ channel }) => channel)
    return all(Tile.switch).some(({ channel, time }) => rides.includes(channel) && !time)
  })
  expect(lasting).toEqual([])
})

test('1-1 starts on flat ground under open sky, with room on both sides', () => {
  const level = campaignLevel('1-1').level
  const [start] = cellsOf(level, Tile.start)
  for (let column = start.column - 2; column <= start.column + 6; column++) {
    const above = level.rows.slice(0, start.row + 1).map((row) => row[column])
    expect(above.join('')).toMatch(/^\.*P?$/)
    expect(tileAt(level, column, start.row + 1)).toBe(Tile.solid)
  }
})
