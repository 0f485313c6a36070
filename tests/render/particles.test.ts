import { expect, test } from 'vitest'
import { woodChips } from '../../src/render/art/specks'
import { setOffFireworks } from '../../src/render/fireworks'
import { Particles } from '../../src/render/particles'
import { notingPen } from './viewing'

function watch(start) {
  const now = { time: 0, effects: 1 }
  const particles = new Particles(now)
  start(particles)
  return (time) => {
    const pen = notingPen()
    now.time = time
    particles.draw(pen)
    return pen.marks
  }
}

const chips = (particles) => particles.throw(woodChips, 0, 0)

test('particles fly the same however many frames are drawn', () => {
  const often = watch(chips)
  for (let time = 0; time < 0.3; time += 1 / 240) often(time)
  expect(often(0.3)).toEqual(watch(chips)(0.3))
})

test('they rise, fall under gravity and go', () => {
  const at = watch(chips)
  const [early, late] = [at(0.05)[3], at(0.4)[3]]
  expect(early.y).toBeLessThan(0)
  expect(late.y).toBeGreaterThan(early.y)
  expect(at(0.7)).toEqual([])
})

test('the pool never grows', () => {
  const many = (sprays) =>
    watch((particles) => Array.from({ length: sprays }, () => chips(particles)))(0.1).length
  expect(many(1000)).toBe(many(100))
})

test('fireworks burst under three times a second, and are over in five', () => {
  const starts = new Set()
  setOffFireworks(
    { throw: (spray, _x, _y, _side, delay) => spray.count > 1 && starts.add(delay) },
    { x: 0, y: 0, width: 800, height: 400 },
  )
  const times = [...starts]
  expect(times.length).toBeGreaterThan(3)
  times.slice(1).forEach((time, index) => expect(time - times[index]).toBeGreaterThan(1 / 3))
  const at = watch((particles) => setOffFireworks(particles, { x: 0, y: 0, width: 800, height: 400 }))
  expect(at(0.6).length).toBeGreaterThan(20)
  expect(at(5)).toEqual([])
})
