import { expect, test } from 'vitest'
import { solidTiles, Tile } from '../../src/level/legend'
import { groundWithin } from '../../src/render/ground'
import { clearance } from '../../src/sim/clearance'
import { isSolid } from '../../src/sim/solids'
import { scene } from './scene'

test.each(solidTiles)('%s stops the player and a shot, and joins the terrain', (tile) => {
  const { stage, state } = scene(`P.${tile}.\n####`)
  expect(isSolid(stage, state, 2, 0)).toBe(true)
  expect(clearance(stage.level, { column: 0, row: 0 }, 1, 0, 96)).toBe(32)
  expect(groundWithin(stage.level)(2, 0)).toBe(true)
})

test.each([Tile.door, Tile.swapIn])('%s, which comes and goes, stops only the player', (tile) => {
  const { stage, state } = scene(`P.${tile}.\n####`)
  expect(isSolid(stage, state, 2, 0)).toBe(true)
  expect(clearance(stage.level, { column: 0, row: 0 }, 1, 0, 96)).toBe(96)
  expect(groundWithin(stage.level)(2, 0)).toBe(false)
})
