import { expect, test } from 'vitest'
import { JUMP, LEFT, RIGHT, scene } from '../scene'

const rows = `
  P..C....C...
  ############`

test('a hit returns the player to the checkpoint touched last', () => {
  expect(scene(rows).hold(RIGHT, 100).die().state.x).toBe(8 * 32 + 2)
  expect(scene(rows).hold(RIGHT, 100).hold(LEFT, 100).die().state.x).toBe(3 * 32 + 2)
})

test('jumping over one lights it, once', () => {
  const play = scene(rows)
    .hold(RIGHT, 8)
    .hold(RIGHT | JUMP, 45)
  expect(play.state.checkpoint).toEqual({ column: 3, row: 0 })
  expect(play.count('checkpoint-lit')).toBe(1)
})
