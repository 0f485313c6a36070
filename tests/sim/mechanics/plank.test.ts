import { expect, test } from 'vitest'
import { JUMP, onRow, RIGHT, scene } from '../scene'

test('a plank is jumped through from below, and holds from above', () => {
  const rows = `
    ===
    ...
    .P.
    ###`
  expect(scene(rows).hold(JUMP, 90).state).toMatchObject({ y: onRow(0), onGround: true })
})

test('a jump that gets only halfway through falls back', () => {
  expect(scene('.=.\n...\n.P.\n###').hold(JUMP, 5).hold(0, 90).state.y).toBe(onRow(3))
})

test('a plank is no wall', () => {
  expect(scene('P.=..\n#####').hold(RIGHT, 60).state.x).toBe(5 * 32 - 28)
})
