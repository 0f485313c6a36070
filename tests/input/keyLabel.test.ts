import { expect, test } from 'vitest'
import { keyLabel } from '../../src/input/keyLabel'

test.each([
  ['KeyW', 'z', 'Z'],
  ['KeyA', 'ф', 'Ф'],
  ['Minus', 'ß', 'ß'],
  ['Space', ' ', 'Space'],
  ['Numpad4', '4', 'Num 4'],
  ['KeyW', undefined, 'W'],
  ['Digit1', undefined, '1'],
  ['BracketLeft', undefined, '['],
  ['ShiftRight', undefined, 'Right Shift'],
  ['ArrowLeft', undefined, 'Left'],
  ['PageDown', undefined, 'Page Down'],
])('%s, typing %s, is labelled %s', (code, typed, label) => {
  expect(keyLabel(code, typed)).toBe(label)
})
