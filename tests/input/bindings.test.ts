import { expect, test } from 'vitest'
import { actionOf, bind, canBind, keyless, unbind } from '../../src/input/bindings'
import { defaults } from './rig'

test('binding a key adds it to one action and takes it from any other', () => {
  const keys = bind(defaults.keys, 'left', 'KeyZ')
  expect(keys.left).toEqual(['ArrowLeft', 'KeyA', 'KeyZ'])
  expect(keys.jump).toEqual(['Space', 'ArrowUp', 'KeyW'])
  expect(actionOf(keys, 'KeyZ')).toBe('left')
})

test('an action that loses its last key is reported, except pause, which Escape does', () => {
  expect(keyless(unbind(bind(defaults.keys, 'jump', 'KeyR'), 'KeyP'))).toEqual(['restart'])
})

test("the browser's own keys cannot be bound", () => {
  expect(
    ['Escape', 'Tab', 'F5', 'ControlLeft', 'MetaRight', 'AltLeft', 'CapsLock', ''].filter(canBind),
  ).toEqual([])
  expect(['ShiftLeft', 'KeyF', 'Enter', 'Numpad0'].every(canBind)).toBe(true)
})
