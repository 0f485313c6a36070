import { expect, test } from 'vitest'
import { hit, JUMP, RIGHT, scene } from './scene'

const pit = `
  P...
  #..#`
const saw = `
  P..*..
  ######`

test.each([
  ['pit', pit],
  ['saw', saw],
])('a %s costs a heart and returns the player within half a second', (_name, rows) => {
  const play = scene(rows).until(RIGHT, hit)
  expect(play.state.lives).toBe(2)
  expect(play.hold(0, 30).state).toMatchObject({ x: 2, y: 4, lives: 2, respawnIn: 0, onGround: true })
  expect(play.events.slice(-2)).toEqual(['hit', 'respawned'])
})

test('the third hit loses, and a lost level stands still', () => {
  const play = scene(saw).until(RIGHT, (state) => state.status === 'lost')
  const { state } = play
  expect(state.lives).toBe(0)
  expect(play.hold(RIGHT, 60).state).toBe(state)
  expect(play.count('lost')).toBe(1)
})

test('a jump held through a respawn does not jump', () => {
  expect(scene(saw).until(RIGHT, hit).hold(JUMP, 60).state.jumps).toBe(0)
})

test('a respawn restarts the world’s clock, but not the run’s', () => {
  expect(scene(pit).hold(0, 100).die().state).toMatchObject({ clock: 0, tick: 125 })
})

test('with unlimited hearts the level is never lost', () => {
  const play = scene(saw, { heartCost: 0 }).hold(RIGHT, 600)
  expect(play.count('hit')).toBeGreaterThan(3)
  expect(play.state).toMatchObject({ lives: 3, status: 'playing' })
})

test('with harmless hazards only the pit hurts', () => {
  expect(scene(saw, { hazardsHurt: false }).hold(RIGHT, 60).count('hit')).toBe(0)
  expect(scene(pit, { hazardsHurt: false }).hold(RIGHT, 50).count('hit')).toBe(1)
})
