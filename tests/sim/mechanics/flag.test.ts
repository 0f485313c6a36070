import { expect, test } from 'vitest'
import { JUMP, RIGHT, scene } from '../scene'

test('the flag wins, once, and the world then stands still', () => {
  const play = scene('P..F..\n######').hold(RIGHT, 40)
  const { state } = play
  expect(state.status).toBe('won')
  expect(play.hold(RIGHT | JUMP, 60).state).toBe(state)
  expect(play.count('won')).toBe(1)
})

test('its pole does not reach through a ceiling', () => {
  const rows = `
    P.....
    ######
    ...F..
    ######`
  expect(scene(rows).hold(RIGHT, 60).state.status).toBe('playing')
})
