import { describe, expect, test } from 'vitest'
import { airborne, JUMP, landed, LEFT, onRow, RIGHT, scene } from './scene'

const flat = `
  .P.
  ###`
const riseOf = (play) => onRow(1) - play.highest()

test('a held jump rises 114.5 px', () => {
  expect(riseOf(scene(flat).hold(JUMP, 60))).toBeCloseTo(114.5, 9)
})

test('a jump is lower the sooner it is let go, and a tap clears one tile', () => {
  const rises = [1, 3, 6, 9, 20].map((ticks) => riseOf(scene(flat).hold(JUMP, ticks).hold(0, 60)))
  expect(rises).toEqual([...new Set(rises)].sort((a, b) => a - b))
  expect(rises[0]).toBeGreaterThan(32)
  expect(rises[0]).toBeLessThan(40)
})

test('a held button never jumps twice', () => {
  expect(scene(flat).hold(JUMP, 300).state.jumps).toBe(1)
})

test('a second press in the air does not jump', () => {
  expect(scene(flat).hold(JUMP).hold(0).hold(JUMP, 60).state.jumps).toBe(1)
})

test.each([
  [1, 1],
  [6, 1],
  [7, 0],
])('a press %i ticks after leaving a ledge makes %i jumps', (late, jumps) => {
  const ledge = `
    P.....
    #.....
    ......
    ......`
  const play = scene(ledge).until(RIGHT, airborne)
  expect(play.hold(RIGHT, late - 1).hold(RIGHT | JUMP).state.jumps).toBe(jumps)
})

test.each([
  [0, 1],
  [6, 1],
  [7, 0],
])('a press %i ticks before landing makes %i jumps', (early, jumps) => {
  const drop = () => scene(flat).put({ y: -200 })
  const landing = drop().until(0, landed).state.tick
  expect(
    drop()
      .hold(0, landing - early - 1)
      .hold(JUMP, 20).state.jumps,
  ).toBe(jumps)
})

describe('a wall', () => {
  const wall = `
    ....P#
    ${'.....#\n'.repeat(12)}######`
  const sliding = () => scene(wall).hold(RIGHT, 20)

  test('slows the fall of a player who pushes into it', () => {
    expect(sliding().state).toMatchObject({ vy: 2.2, sliding: 1 })
    expect(scene(wall).hold(0, 20).state.vy).toBeCloseTo(11)
  })

  test('kicks a jump away from it, even while pushing into it', () => {
    const play = sliding()
    const { x, y } = play.state
    play.hold(RIGHT | JUMP, 9)
    expect(play.state.x).toBeLessThan(x - 28)
    expect(play.state.y).toBeLessThan(y - 64)
    expect(play.count('wall-jumped')).toBe(1)
  })

  test.each([
    [6, 1],
    [7, 0],
  ])('pressed %i ticks after pulling away, gives %i jumps', (late, jumps) => {
    expect(
      sliding()
        .hold(LEFT, late - 1)
        .hold(LEFT | JUMP).state.jumps,
    ).toBe(jumps)
  })

  test('does not kick a jump from the ground beside it', () => {
    const play = scene(wall)
      .until(RIGHT, landed)
      .hold(RIGHT | JUMP, 5)
    expect(play.state.x).toBe(5 * 32 - 28)
    expect(play.count('jumped')).toBe(1)
  })
})
