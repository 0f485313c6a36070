import { shallowRef, watchSyncEffect, type ShallowRef } from 'vue'
import { JUMP, SIDEWAYS, type Buttons } from '../input/buttons'
import { Controls, type Device } from '../input/controls'
import type { Pad } from '../input/pads/pad'
import { SETUP_STEPS, type SetupStep } from '../input/pads/setup'
import type { Edges } from '../input/touchLayout'
import { followNotch } from '../platform/notch'
import { Signal } from '../play/signal'
import type { Input } from '../sim/input'
import type { TextField } from './menu/controls'
import { PadRescue } from './padRescue'
import type { PlayService } from './play'
import type { Screens } from './screens'
import type { SettingsService } from './settings'

export interface DeviceService {
  readonly controls: Controls
  /** The kind of device last used. It chooses prompts and shows the touch controls; the rules never ask. */
  readonly device: ShallowRef<Device>
  /** The pad last used, even if it has been unplugged since. */
  readonly lastPad: ShallowRef<Pad | null>
  /** What is held on any device, for drawing buttons as pressed. */
  readonly heldButtons: ShallowRef<Buttons>
  /** The pad in hand is unmapped, and has not been shown its Start. */
  readonly startIsGuessed: ShallowRef<boolean>
  /** Set it to open the set-up over the top menu, asking for these controls. */
  readonly padQuestions: ShallowRef<readonly SetupStep[] | null>
  /** The field that the on-screen keyboard is open for. */
  readonly padField: ShallowRef<TextField | null>
  /** While true, pads press nothing: the set-up is reading them. */
  readonly padsBorrowed: ShallowRef<boolean>
  /** The game paused itself because the pad in use went, and has not gone on since. */
  readonly padWasUnplugged: ShallowRef<boolean>
  /** The safe-area insets, in CSS pixels. */
  readonly notch: ShallowRef<Edges>
  readonly buttonsPressed: Signal<Buttons>
  readonly buttonsReleased: Signal<Buttons>
  /** The browser's slots, or null where it has no Gamepad API or a policy forbids it. */
  readonly gamepads: () => (Gamepad | null)[] | null
  /** Called once a frame, before its ticks. */
  readonly poll: (seconds: number) => void
  /** What is held now, in any phase. */
  readonly heldInput: () => Input
  /** Called once for each tick. */
  readonly takeInput: () => Input
}

export function createDevices(
  { game }: PlayService,
  { settings }: SettingsService,
  screens: Screens,
): DeviceService {
  const device = shallowRef<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard')
  const lastPad = shallowRef<Pad | null>(null)
  const heldButtons = shallowRef<Buttons>(0)
  const startIsGuessed = shallowRef(false)
  const padQuestions = shallowRef<readonly SetupStep[] | null>(null)
  const padField = shallowRef<TextField | null>(null)
  const padsBorrowed = shallowRef(false)
  const padWasUnplugged = shallowRef(false)
  const notch = shallowRef<Edges>({ top: 0, right: 0, bottom: 0, left: 0 })
  const buttonsPressed = new Signal<Buttons>()
  const buttonsReleased = new Signal<Buttons>()

  const controls: Controls = new Controls((source, pressed, released) => {
    heldButtons.value = controls.held
    const short = rescue.release(released)
    if (short) buttonsPressed.send(short)
    buttonsReleased.send(released)
    if (!pressed) return
    device.value = source
    if (source === 'pad') lastPad.value = controls.pads.inUse
    if (source !== 'pad' || !(padsBorrowed.value || rescue.keepsBack(pressed))) buttonsPressed.send(pressed)
  })
  const rescue = new PadRescue(controls.pads, screens)

  watchSyncEffect(() => (document.documentElement.dataset.device = device.value))
  watchSyncEffect(() => {
    const { keys, deadZone, padSetups } = settings.value
    controls.keyboard.bindings = keys
    controls.pads.deadZone = deadZone
    controls.pads.setups = new Map(Object.entries(padSetups))
    startIsGuessed.value = controls.pads.guessed !== undefined
  })

  let followedRun = game.run
  game.changed.listen(() => {
    if (game.phase !== 'playing') controls.stop()
    else if (game.run === followedRun) controls.resume()
    else controls.startRun()
    followedRun = game.run
    if (game.phase !== 'paused') padWasUnplugged.value = false
  })

  followNotch((side, inset) => (notch.value = { ...notch.value, [side]: inset }))
  addEventListener('blur', () => controls.releaseAll())
  document.addEventListener('visibilitychange', () => document.hidden && controls.releaseAll())

  // Asking the window for it costs as much as the poll itself.
  const { navigator } = window
  function gamepads(): (Gamepad | null)[] | null {
    try {
      return navigator.getGamepads()
    } catch {
      return null
    }
  }

  let hasPad = false

  return {
    controls,
    device,
    lastPad,
    heldButtons,
    startIsGuessed,
    padQuestions,
    padField,
    padsBorrowed,
    padWasUnplugged,
    notch,
    buttonsPressed,
    buttonsReleased,
    gamepads,
    poll(seconds) {
      const readings = gamepads() ?? []
      const hadPad = hasPad
      hasPad = readings.some(Boolean)
      if (!hasPad && !hadPad) return
      const unplugged = controls.pads.poll(readings)
      startIsGuessed.value = controls.pads.guessed !== undefined
      const asked = rescue.advance(seconds)
      if (asked === 'pause') game.pause()
      else if (asked) padQuestions.value ??= SETUP_STEPS
      if (!unplugged || device.value !== 'pad' || game.phase !== 'playing') return
      padWasUnplugged.value = true
      game.pause()
    },
    heldInput: () => controls.held & (SIDEWAYS | JUMP),
    takeInput: () => controls.take(),
  }
}
