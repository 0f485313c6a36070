import fc from 'fast-check'
import { expect, test } from 'vitest'
import { field, offcut, startCatch, stepCatch, tray } from '../../src/catch/rules'
import { catchRun } from '../../src/play/catchRun'
import { Game } from '../../src/play/game'
import { JUMP, LEFT, RIGHT } from '../../src/sim/input'

const seeds = fc.integer({ min: 0, max: 2 ** 32 - 1 })
const overTray = (more = {}) => ({ ...startCatch(1), x: 100, falling: { x: 110, y: -offcut.size }, ...more })

/** Steps with no input until something happens. */
function untilEvent(from) {
  let outcome = { state: from, events: [] }
  while (outcome.events.length === 0) outcome = stepCatch(outcome.state, 0)
  return { ...outcome.state, events: outcome.events.map(({ type }) => type) }
}

test('the field is 360 × 420, the tray 60 × 16 and an offcut 24 px', () => {
  expect([field.width, field.height, tray.width, tray.height, offcut.size]).toEqual([360, 420, 60, 16, 24])
})

test('the tray moves at 320 px a second, stops at the walls, and ignores jump', () => {
  const after = (input, ticks) =>
    Array(ticks)
      .fill(input)
      .reduce((state) => stepCatch(state, input).state, startCatch(1)).x
  expect(after(RIGHT, 15) - after(0, 15)).toBeCloseTo(80)
  expect([after(LEFT, 60), after(RIGHT, 60), after(LEFT + RIGHT + JUMP, 60)]).toEqual([0, 300, 150])
})

test.each([
  [0, 160],
  [1, 168],
  [10, 240],
])('after %i catches an offcut falls at %i px a second', (score, speed) => {
  const before = overTray({ score })
  expect((stepCatch(before, 0).state.falling.y - before.falling.y) * 60).toBeCloseTo(speed)
})

test('a catch scores one and drops the next from above the field', () => {
  expect(untilEvent(overTray())).toMatchObject({
    score: 1,
    status: 'playing',
    falling: { y: -24 },
    events: ['caught'],
  })
})

test('an offcut that clips the tray is caught, and one that only lines up with its edge is not', () => {
  const scoreAt = (x) => untilEvent(overTray({ falling: { x, y: 0 } })).score
  expect([76, 76.1, 159.9, 160].map(scoreAt)).toEqual([0, 1, 1, 0])
})

test('a miss ends the run, and nothing moves after it', () => {
  const lost = untilEvent(overTray({ x: 300 }))
  expect(lost).toMatchObject({ status: 'lost', score: 0, events: ['hit', 'lost'] })
  expect(stepCatch(lost, LEFT)).toEqual({ state: lost, events: [] })
})

test('no speed takes an offcut through the tray', () => {
  fc.assert(
    fc.property(fc.oneof(fc.nat(2000), fc.nat(1_000_000)), (score) => {
      expect(untilEvent(overTray({ score }))).toMatchObject({ score: score + 1, events: ['caught'] })
    }),
    { numRuns: 500 },
  )
})

test('a seed always gives the same places, inside the field and spread across it', () => {
  const places = (seed) => {
    let state = startCatch(seed)
    return Array.from({ length: 100 }, () => {
      const { x } = state.falling
      state = stepCatch({ ...state, x: Math.min(x, 300), falling: { x, y: tray.y } }, 0).state
      return x
    })
  }
  fc.assert(
    fc.property(seeds, (seed) => {
      const xs = places(seed)
      expect(places(seed)).toEqual(xs)
      expect(new Set(xs.map((x) => Math.floor(x / 84)))).toEqual(new Set([0, 1, 2, 3]))
    }),
  )
})

test('it runs on the platformer’s loop and phases, and starts again with other places', () => {
  const game = new Game()
  game.start(catchRun(7))
  const first = game.run.current.falling.x
  for (let frame = 0; frame < 10_000 && game.phase === 'playing'; frame++) game.advance(1 / 144, () => LEFT)
  expect(game.phase).toBe('game-over')
  game.restart()
  expect(game).toMatchObject({ phase: 'playing', run: { current: { tick: 0, score: 0 } } })
  expect(game.run.current.falling.x).not.toBe(first)
})
