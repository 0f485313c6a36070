import { expect, test } from 'vitest'
import { RateMeter, TRACE_TICKS, traced } from '../../../src/ui/inspector/meters'

test.each([30, 60, 144])('at %i Hz the meter counts 60 ticks a second, through a restart', (hertz) => {
  const meter = new RateMeter()
  for (let frame = 0; frame <= hertz; frame++) {
    const tick = Math.floor((frame * 60) / hertz)
    meter.frame((frame * 1000) / hertz, frame < hertz / 2 ? 500 + tick : tick - Math.floor(30 - 60 / hertz))
  }
  expect(meter).toMatchObject({ frames: hertz + 1, framesASecond: hertz, ticksASecond: 60 })
})

const air = (tick) => ({ tick, vy: tick, onGround: false })
const ground = (tick) => ({ tick, vy: 0, onGround: true })

test('the trace holds a jump from take-off to landing until the next, each tick once', () => {
  const jump = [ground(1), air(2), air(2), air(3), ground(4), air(3), ground(4), ground(5)].reduce(traced, [])
  expect(jump).toEqual([air(2), air(3), ground(4)])
  expect(traced(jump, air(6))).toEqual([air(6)])
})

test('a long fall scrolls', () => {
  const fall = Array.from({ length: 500 }, (_, tick) => air(tick)).reduce(traced, [])
  expect([fall[0], fall.at(-1)]).toEqual([air(499 - TRACE_TICKS), air(499)])
})
