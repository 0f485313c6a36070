import { expect, test } from 'vitest'
import { MENU_DOWN } from '../../../src/input/buttons'
import { Repeat } from '../../../src/input/menu/repeat'

function repeatsIn(frames, seconds, heldAt = () => MENU_DOWN) {
  const repeat = new Repeat()
  repeat.follow(MENU_DOWN)
  return Array.from({ length: frames }, (_, frame) => repeat.advance(seconds, heldAt(frame))).filter(Boolean)
    .length
}

test.each([30, 60, 144])(
  'a held direction waits, then repeats about ten times a second at %i Hz',
  (hertz) => {
    expect(repeatsIn(hertz / 3, 1 / hertz)).toBe(0)
    const inASecond = repeatsIn(hertz * 2, 1 / hertz) - repeatsIn(hertz, 1 / hertz)
    expect(inASecond).toBeGreaterThanOrEqual(10)
    expect(inASecond).toBeLessThanOrEqual(11)
  },
)

test('two stalled frames do not repeat a short press', () => {
  expect(repeatsIn(2, 0.25)).toBe(0)
})

test('letting go ends it for good', () => {
  expect(repeatsIn(120, 1 / 60, (frame) => (frame === 5 ? 0 : MENU_DOWN))).toBe(0)
})
