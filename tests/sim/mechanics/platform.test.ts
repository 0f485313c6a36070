import { expect, test } from 'vitest'
import { JUMP, landed, onRow, scene } from '../scene'

const aboard = (rows) => scene(rows).until(0, landed)
const alwaysAboard = (play) => play.history.every(landed)

test('a platform carries the player there and back, at a fixed place on it', () => {
  const play = aboard('P......\nMM-----').hold(0, 240)
  expect(alwaysAboard(play)).toBe(true)
  expect(Math.max(...play.history.map(({ x }) => x))).toBeCloseTo(2 + 5 * 32)
  expect(play.state.x).toBeCloseTo(2)
})

test('a lift keeps the player on the ground, going up and going down', () => {
  const play = aboard('..\n|.\n|.\n|P\nMM\n|.').hold(0, 480)
  expect(alwaysAboard(play)).toBe(true)
  expect(play.highest()).toBe(onRow(1))
  expect(play.count('landed')).toBe(1)
})

test('the player can jump off a lift and land on it again', () => {
  const play = aboard('|.\n|.\n|P\nMM').hold(0, 30).hold(JUMP).until(JUMP, landed)
  expect(play.state).toMatchObject({ jumps: 1, lives: 3 })
  expect(play.state.y).toBeLessThan(onRow(3) - 32)
})

test('a platform that rises under a ceiling leaves the player behind, unharmed', () => {
  const rows = `
    |.
    |#
    |.
    |P
    MM
    ##`
  const play = aboard(rows).hold(0, 150)
  expect(play.highest()).toBeGreaterThanOrEqual(64)
  expect(play.state).toMatchObject({ y: onRow(5), lives: 3 })
})

test('a platform that passes under a wall does not push the player into it', () => {
  const play = aboard('P..#...\nMM-----\n#######').hold(0, 120)
  expect(Math.max(...play.history.map(({ x }) => x))).toBe(3 * 32 - 28)
  expect(play.state.y).toBe(onRow(2))
})

test('a lift that sinks past a floor sets the player down on it', () => {
  const play = aboard('.P\nMM\n|#\n|.\n|.').hold(0, 90)
  expect(play.state).toMatchObject({ y: onRow(2), onGround: true })
})

test('a platform is jumped through from below', () => {
  expect(scene('MM\n..\nP.\n##').hold(JUMP, 90).state.y).toBe(onRow(0))
})
