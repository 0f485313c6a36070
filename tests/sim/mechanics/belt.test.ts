import { expect, test } from 'vitest'
import { JUMP, LEFT, RIGHT, scene } from '../scene'

const speedOf = ({ history }) => history.at(-1).x - history.at(-2).x
const belt = '.....P.....\n>>>>>>>>>>>'

test('a belt carries a standing player, and adds to or takes from a run', () => {
  expect(speedOf(scene(belt).hold(0, 10))).toBeCloseTo(1.7)
  expect(speedOf(scene(belt).hold(RIGHT, 10))).toBeCloseTo(5.1)
  expect(speedOf(scene(belt).hold(LEFT, 10))).toBeCloseTo(-1.7)
})

test('it does not carry a player in the air', () => {
  expect(speedOf(scene(belt).hold(0, 5).hold(JUMP, 5))).toBe(0)
})

test('a belt against a wall holds the player at the wall, who can still walk and jump away', () => {
  const pinned = () => scene('#..P\n#<<<').hold(0, 100)
  expect(pinned().state.x).toBe(32)
  expect(pinned().hold(RIGHT, 20).state.x).toBeGreaterThan(55)
  expect(pinned().hold(JUMP, 3).count('jumped')).toBe(1)
})

test('two belts that meet hold the player still', () => {
  expect(speedOf(scene('P...\n>><<').hold(0, 100))).toBe(0)
})
