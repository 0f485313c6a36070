import { expect, test } from 'vitest'
import { missingTile, starterLevel } from '../../src/editor/starter'
import { playBack } from '../../src/replay/playback'
import { RIGHT } from '../../src/sim/input'
import { buildStage } from '../../src/sim/stage'
import { grid } from './levels'

test('a new level is won by walking right', () => {
  expect(playBack(buildStage(starterLevel), Array(600).fill(RIGHT)).end.status).toBe('won')
})

test('an unfinished level names the tile that it lacks', () => {
  expect(['..', 'P.', '.F', 'PF'].map((row) => missingTile(grid(row)))).toEqual(['P', 'F', 'P', undefined])
})
