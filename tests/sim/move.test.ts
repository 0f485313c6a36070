import { expect, test } from 'vitest'
import { JUMP, landed, LEFT, onRow, RIGHT, scene } from './scene'

const flat = `
  ..P.................
  ####################`

test('the player starts standing in the middle of the start tile', () => {
  expect(scene(flat).state).toMatchObject({ x: 66, y: onRow(1), onGround: true, lives: 3, tick: 0 })
})

test('run speed is reached, and lost, within 5 ticks', () => {
  const play = scene(flat)
  expect(play.hold(RIGHT, 5).state.vx).toBe(3.4)
  expect(play.hold(RIGHT, 30).state.vx).toBe(3.4)
  expect(play.hold(0, 5).state.vx).toBe(0)
})

test('left and right together cancel out', () => {
  expect(scene(flat).hold(LEFT | RIGHT, 10).state.x).toBe(66)
})

test('a running jump carries about 139 px', () => {
  const play = scene(flat).hold(RIGHT, 5)
  const from = play.state.x
  expect(play.hold(RIGHT | JUMP).until(RIGHT | JUMP, landed).state.x - from).toBeCloseTo(139.4)
})

test('a fall has a top speed', () => {
  expect(scene(flat).put({ y: -2000 }).hold(0, 60).state.vy).toBe(12)
})

test.each([50, 500, 5000])('nothing tunnels at %i px a tick', (speed) => {
  const box = `
    ..#..
    .....
    #.P.#
    .....
    ..#..`
  const fast = { runSpeed: speed, airAcceleration: speed, jumpSpeed: speed, fallSpeed: speed }
  expect(scene(box, fast).hold(RIGHT).state.x).toBe(100)
  expect(scene(box, fast).hold(LEFT).state.x).toBe(32)
  expect(scene(box, fast).put({ vy: speed }).hold(0).state.y).toBe(onRow(4))
  expect(scene(box, fast).put({ vy: -speed }).hold(0).state.y).toBe(32)
})

test('the level’s edges stop the player but cannot be climbed', () => {
  const play = scene(flat)
    .hold(LEFT, 40)
    .hold(LEFT | JUMP, 25)
  play.hold(LEFT).hold(LEFT | JUMP, 3)
  expect(play.state).toMatchObject({ x: 0, jumps: 1, sliding: 0 })
  expect(scene(flat).hold(RIGHT, 300).state.x).toBe(20 * 32 - 28)
})

const overhang = `
  ...#...
  .......
  P......
  #######`

test.each([
  ['left', 96 - 28 + 8, 96 - 28],
  ['right', 128 - 8, 128],
])('a head that clips a %s corner by 8 px slides round it', (_side, x, slidTo) => {
  const play = scene(overhang).put({ x }).hold(0).hold(JUMP, 20)
  expect(play.state.x).toBe(slidTo)
  expect(onRow(3) - play.state.y).toBeCloseTo(114.5)
})

test('a head that clips a corner by 9 px bumps', () => {
  const play = scene(overhang)
    .put({ x: 128 - 9 })
    .hold(0)
    .hold(JUMP, 20)
  expect(play.highest()).toBe(32)
  expect(play.count('bumped')).toBe(1)
})
