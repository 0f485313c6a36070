import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  freshPace,
  missesFrames,
  paceAfter,
  PaceWatch,
  ratioAt,
  stepFor,
  steps,
} from '../../src/render/quality'

const steady = (hertz) => Array(2 * hertz).fill(1 / hertz)

function watched(hertz, seconds) {
  const watch = new PaceWatch()
  for (let frame = 0; frame < hertz * seconds; frame++) watch.count(1 / hertz)
  return stepFor('auto', watch.pace)
}

test.each([30, 50, 60, 90, 144, 240])('a steady %i Hz display is not a slow device', (hertz) => {
  expect(watched(hertz, 120)).toBe(steps[0])
})

test('a 60 Hz display that drops every third frame is missing frames', () => {
  expect(missesFrames(steady(60).map((frame, index) => (index % 3 ? frame : 2 * frame)))).toBe(true)
})

test('a 120 Hz display that falls to 60 is not missing frames', () => {
  expect(missesFrames([...steady(120).slice(0, 60), ...steady(60)])).toBe(false)
})

test('a few hitches are not missing frames', () => {
  expect(missesFrames([...steady(60), 0.1, 0.2, 0.05])).toBe(false)
})

test('a slow device loses effects first, and resolution only after many seconds', () => {
  expect(watched(20, 3)).toEqual({ effects: 1, resolution: 1 })
  expect(watched(20, 13)).toEqual({ effects: 0.4, resolution: 1 })
  expect(watched(20, 16).resolution).toBe(0.75)
  expect(watched(20, 600)).toBe(steps.at(-1))
})

test('a sharp screen gives up half its resolution, and a coarse one less', () => {
  expect([3, 1, 0.5].map((ratio) => ratioAt(0.5, ratio))).toEqual([1.5, 0.75, 0.5])
})

test('stalls say nothing of the device', () => {
  expect(watched(4, 600)).toBe(steps[0])
})

test('a good spell forgives the bad ones before it', () => {
  let pace = freshPace
  for (let spell = 0; spell < 40; spell++) pace = paceAfter(pace, steady(spell % 2 ? 60 : 15))
  expect(pace.step).toBe(0)
})

test('the picture never steps back up, so it cannot flicker', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(10, 20, 60), { maxLength: 60, size: 'max' }), (spells) => {
      let pace = freshPace
      for (const hertz of spells) {
        const next = paceAfter(pace, steady(hertz))
        expect([pace.step, pace.step + 1]).toContain(next.step)
        expect(next.step).toBeLessThan(steps.length)
        pace = next
      }
    }),
  )
})

test('the setting overrides what was measured', () => {
  expect(stepFor('high', { step: 3, badSpells: 0 })).toBe(steps[0])
  expect(stepFor('low', freshPace)).toBe(steps[3])
})
