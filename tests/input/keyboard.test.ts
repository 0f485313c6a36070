import { expect, test } from 'vitest'
import {
  BACK,
  CONFIRM,
  JUMP,
  LEFT,
  MENU_DOWN,
  PAUSE,
  RESTART,
  RIGHT,
  SIDEWAYS,
} from '../../src/input/buttons'
import { defaults, rig } from './rig'

test.each([
  [LEFT, ['ArrowLeft', 'KeyA']],
  [RIGHT, ['ArrowRight', 'KeyD']],
  [JUMP, ['Space', 'ArrowUp', 'KeyW', 'KeyZ']],
  [PAUSE, ['Escape', 'KeyP']],
  [RESTART, ['KeyR']],
])('button %i is on %j by default', (button, codes) => {
  const { keyboard } = rig().controls
  for (const code of codes)
    expect(keyboard.buttonsOf(code) & (SIDEWAYS | JUMP | PAUSE | RESTART)).toBe(button)
})

test('of several direction keys, the latest still held wins', () => {
  const { down, up, controls } = rig()
  const ways = []
  for (const [act, code] of [
    [down, 'KeyA'],
    [down, 'ArrowRight'],
    [down, 'ArrowLeft'],
    [up, 'ArrowLeft'],
    [up, 'ArrowRight'],
  ]) {
    act(code)
    ways.push(controls.held & SIDEWAYS)
  }
  expect(ways).toEqual([LEFT, RIGHT, LEFT, RIGHT, LEFT])
})

test('an action stays held until its last key is let go', () => {
  const { down, up, ticks } = rig()
  down('KeyZ', 'Space')
  up('KeyZ')
  expect(ticks(2)).toBe('44')
})

test('a key let go while Command is down, which sends no keyup, does not stick', () => {
  const { down, up, controls } = rig()
  down('ArrowRight', 'MetaLeft')
  up('MetaLeft')
  expect(controls.held).toBe(0)
})

test('auto-repeat after a blur brings a direction back, but never a jump, a pause or a menu press', () => {
  const { controls } = rig()
  for (const code of ['ArrowRight', 'Space', 'Escape', 'KeyR']) controls.keyboard.down({ code, repeat: true })
  expect(controls.held).toBe(RIGHT)
})

test('no binding takes a key from the menus, or Escape from pausing', () => {
  const { keyboard } = rig().controls
  keyboard.bindings = { ...defaults.keys, pause: [], restart: ['Enter', 'ArrowDown', 'Escape', 'Tab'] }
  expect(keyboard.buttonsOf('Enter')).toBe(CONFIRM | RESTART)
  expect(keyboard.buttonsOf('ArrowDown')).toBe(MENU_DOWN | RESTART)
  expect(keyboard.buttonsOf('Escape')).toBe(BACK | PAUSE)
  expect(keyboard.buttonsOf('Tab')).toBe(0)
})
