import { shallowRef, watchSyncEffect } from 'vue'
import { JUMP, SIDEWAYS, type Buttons } from '../../input/buttons'
import { Controls } from '../../input/controls'
import type { Input } from '../../sim/input'
import { game } from '../game'
import { settings } from '../settings'
import { command } from './commands'
import { device, lastPad } from './inUse'
import { listenToKeys } from './keyEvents'
import { keepFocus } from './menu/focus'
import { releaseInMenu, repeatInMenu } from './menu/navigation'

/** Why the game paused by itself, until it goes on. */
export const pauseReason = shallowRef<string | null>(null)

/** What is held on any device, for drawing buttons as pressed. */
export const heldButtons = shallowRef<Buttons>(0)

/** While true, pads press nothing: the set-up is reading them. */
export const padsBorrowed = shallowRef(false)

export const controls: Controls = new Controls((source, pressed, released) => {
  heldButtons.value = controls.held
  releaseInMenu(released)
  if (!pressed) return
  device.value = source
  if (source === 'pad') lastPad.value = controls.pads.inUse
  if (source !== 'pad' || !padsBorrowed.value) command(pressed)
})

watchSyncEffect(() => {
  const { keys, deadZone, padSetups } = settings.value
  controls.keyboard.bindings = keys
  controls.pads.deadZone = deadZone
  controls.pads.setups = new Map(Object.entries(padSetups))
})

let followedRun = game.run
game.changed.listen(() => {
  if (game.phase !== 'playing') controls.stop()
  else if (game.run === followedRun) controls.resume()
  else controls.startRun()
  followedRun = game.run
  if (game.phase !== 'paused') pauseReason.value = null
})

listenToKeys(controls.keyboard)
keepFocus()
addEventListener('blur', () => controls.releaseAll())
document.addEventListener('visibilitychange', () => document.hidden && controls.releaseAll())

// Asking the window for it costs as much as the poll itself.
const { navigator } = window

/** The browser's slots, or null where it has no Gamepad API or a policy forbids it. */
export function gamepads(): (Gamepad | null)[] | null {
  try {
    return navigator.getGamepads()
  } catch {
    return null
  }
}

/** Called once a frame, before its ticks. */
export function pollDevices(seconds: number): void {
  const unplugged = controls.pads.poll(gamepads() ?? [])
  if (unplugged && device.value === 'pad' && game.phase === 'playing') {
    pauseReason.value = 'Your gamepad was disconnected. Connect it again, or carry on with keys or touch.'
    game.pause()
  }
  repeatInMenu(seconds, controls.held)
}

/** What is held now, in any phase. */
export function heldInput(): Input {
  return controls.held & (SIDEWAYS | JUMP)
}

/** Called once for each tick. */
export function takeInput(): Input {
  return controls.take()
}
