import { expect, test } from 'vitest'
import { putPlatforms } from '../../src/render/platforms'
import { notingPen, plain, viewing } from './viewing'

test('a frame shows the player between the last two ticks', () => {
  const { game, sight, play } = viewing(plain(40))
  play(2, 0.5, 144)
  const { previous, current } = game.run
  expect(sight.x).toBeGreaterThan(previous.x)
  expect(sight.x).toBeLessThan(current.x)
})

test('nothing moves while paused, behind a still menu or in the editor', () => {
  const { game, director, scene } = viewing(plain(40))
  expect(director.isLive(scene)).toBe(true)
  expect(director.isLive({ ...scene, still: true })).toBe(false)
  expect(director.isLive({ ...scene, blueprint: {} })).toBe(false)
  game.pause()
  expect(director.isLive(scene)).toBe(false)
})

test('a win moves until its fireworks are over', () => {
  const { game, director, scene, play } = viewing('P.F\n###')
  play(2, 2)
  expect([game.phase, director.isLive(scene)]).toEqual(['won', true])
  play(0, 4)
  expect(director.isLive(scene)).toBe(false)
})

test('the editor reads and draws only the rows and columns near its view', () => {
  const drawn = (width, height) => {
    const read = new Set()
    const rows = new Proxy(Array(height).fill('#*.'.repeat(width).slice(0, width)), {
      get: (all, row) => (read.add(row), all[row]),
    })
    const level = { name: '', world: 1, notes: [], width, height, rows }
    const { director, sight } = viewing(plain(9), { blueprint: { level, x: 0, y: 0, zoom: 1 } })
    const pen = notingPen()
    putPlatforms(pen, sight, director.near, true)
    return { marks: pen.marks.length, rows: read.size }
  }
  expect(drawn(64, 32).marks).toBeGreaterThan(100)
  expect(drawn(1024, 256)).toEqual(drawn(64, 32))
})
