import { expect, test } from 'vitest'
import { JUMP, landed, onRow, RIGHT, scene } from '../scene'

const rows = `
  +
  .
  P
  #`
const refilled = () => scene(rows).hold(JUMP, 20).hold(0)

test('a refill gives one jump in the air', () => {
  const play = refilled().hold(JUMP, 20).hold(0).hold(JUMP)
  expect(play.state.jumps).toBe(2)
  expect(play.count('air-jumped')).toBe(1)
  expect(onRow(3) - play.highest()).toBeGreaterThan(225)
})

test('landing loses it', () => {
  expect(refilled().until(0, landed).state.airJump).toBe(false)
})

test('a refill grows back in two seconds, or at once on a respawn', () => {
  expect(refilled().hold(0, 30).hold(JUMP, 20).count('refilled')).toBe(1)
  expect(refilled().hold(0, 110).hold(JUMP, 20).count('refilled')).toBe(2)
  expect(refilled().die().hold(JUMP, 20).count('refilled')).toBe(2)
})

test('a wall kick does not spend it', () => {
  const play = scene('+#\n.#\nP#\n##')
    .hold(RIGHT | JUMP, 10)
    .hold(RIGHT)
    .hold(RIGHT | JUMP)
  expect(play.count('wall-jumped')).toBe(1)
  expect(play.state.airJump).toBe(true)
})
