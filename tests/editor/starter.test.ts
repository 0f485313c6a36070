import { expect, test } from 'vitest'
import { starterLevel } from '../../src/editor/starter'
import { playBack } from '../../src/replay/playback'
import { RIGHT } from '../../src/sim/input'
import { buildStage } from '../../src/sim/stage'

test('a new level is won by walking right', () => {
  expect(playBack(buildStage(starterLevel), Array(600).fill(RIGHT)).end.status).toBe('won')
})
