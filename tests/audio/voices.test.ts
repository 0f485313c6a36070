import fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Voices } from '../../src/audio/voices'

/** Notes the time and value of each step of its automation. */
class Param {
  steps = []
  setValueAtTime(value, time) {
    this.steps.push({ value, time })
    return this
  }
  linearRampToValueAtTime = this.setValueAtTime
  exponentialRampToValueAtTime = this.setValueAtTime
}

let oscillators

beforeEach(() => {
  vi.stubGlobal(
    'GainNode',
    class {
      gain = new Param()
      connect() {}
    },
  )
  vi.stubGlobal(
    'OscillatorNode',
    class {
      frequency = new Param()
      constructor(_context, { type }) {
        this.type = type
        oscillators.push(this)
      }
      connect = (envelope) => (this.level = envelope.gain)
      start() {}
      stop = (time) => (this.stopsAt = time)
    },
  )
})
afterEach(() => vi.unstubAllGlobals())

function freshVoices() {
  oscillators = []
  return new Voices({ context: {} })
}

const beep = { hz: 440, level: 1, attack: 0.1, decay: 0.4 }

test('tones in a row share a voice, and a chord has one for each tone', () => {
  const voices = freshVoices()
  for (const when of [1, 2, 3]) voices.play(beep, when)
  expect(oscillators).toHaveLength(1)
  for (const hz of [440, 550, 660]) voices.play({ ...beep, hz }, 4)
  expect(oscillators).toHaveLength(3)
})

test('every tone has its own wave, and no voice is given one before its last has ended in silence', () => {
  const hundredths = (min, max) => fc.integer({ min, max }).map((count) => count / 100)
  const tone = fc.record({
    wave: fc.constantFrom(undefined, 'triangle'),
    toHz: fc.constantFrom(undefined, 200),
    after: hundredths(0, 300),
    hold: hundredths(0, 50),
    decay: hundredths(4, 100),
  })
  fc.assert(
    fc.property(fc.array(tone, { minLength: 1, maxLength: 30, size: 'max' }), (tones) => {
      const voices = freshVoices()
      tones.forEach((each, index) => voices.play({ ...each, hz: 1000 + index, level: 1 }, 1))
      const waves = []
      for (const { type, frequency, level } of oscillators) {
        for (const { steps } of [frequency, level])
          expect(steps).toEqual(steps.toSorted((a, b) => a.time - b.time))
        for (const { value, time } of frequency.steps.filter((step) => step.value >= 1000)) {
          waves[value - 1000] = type
          expect(level.steps.findLast((step) => step.time <= time)?.value ?? 0).toBe(0)
        }
      }
      expect(waves).toStrictEqual(tones.map(({ wave }) => wave))
    }),
  )
})

test('a dismissed voice finishes its tone and is given no other', () => {
  const voices = freshVoices()
  voices.play(beep, 1)
  voices.play({ ...beep, decay: 4.9 }, 1)
  voices.dismiss(2)
  expect(oscillators.map(({ stopsAt }) => stopsAt)).toEqual([1.5, undefined])
  voices.play(beep, 3)
  voices.dismiss()
  expect(oscillators.map(({ stopsAt }) => stopsAt)).toEqual([1.5, 6, 3.5])
})
