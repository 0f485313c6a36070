import type { Input } from '../sim/input'
import { JUMP, MENU_WAYS, RIGHT, SIDEWAYS, type Buttons } from './buttons'
import { Fingers } from './fingers'
import { Keyboard } from './keyboard'
import { Latch } from './latch'
import { Pads } from './pads/pads'

export type Device = 'keyboard' | 'touch' | 'pad'

/** A device has changed what it holds. `pressed` leaves out what another device held already. */
export type OnChange = (device: Device, pressed: Buttons, released: Buttons) => void

/** Merges every device into one snapshot. Edges are found after merging, so one press is one press. */
export class Controls {
  readonly keyboard = new Keyboard((held) => this.merge('keyboard', held))
  readonly fingers = new Fingers((held) => this.merge('touch', held))
  readonly pads = new Pads((held) => this.merge('pad', held))

  /** What is held now, on any device. Never both directions. */
  held: Buttons = 0

  private readonly heldOn: Record<Device, Buttons> = { keyboard: 0, touch: 0, pad: 0 }
  private latestDirection: Buttons = RIGHT
  private readonly direction = new Latch()
  private readonly jump = new Latch()
  private playing = false
  /** The jump now held began outside this stretch of play, so the rules do not see it. */
  private jumpSpent = false

  constructor(private readonly onChange: OnChange) {}

  /** The input for one tick. */
  take(): Input {
    return this.direction.take() | this.jump.take()
  }

  startRun(): void {
    this.jumpSpent = (this.held & JUMP) !== 0
    this.jump.reset(0)
    this.resume()
  }

  resume(): void {
    this.playing = true
    this.direction.reset(this.held & SIDEWAYS)
  }

  stop(): void {
    this.playing = false
  }

  /** For when the page will not hear of releases. Pads are polled, so they need none. */
  releaseAll(): void {
    this.keyboard.releaseAll()
    this.fingers.releaseAll()
  }

  private merge(device: Device, buttons: Buttons): void {
    const { heldOn, held: before } = this
    if (heldOn[device] === buttons) return
    const fresh = buttons & ~heldOn[device]
    heldOn[device] = buttons
    if (fresh & SIDEWAYS && (fresh & SIDEWAYS) !== SIDEWAYS) this.latestDirection = fresh & SIDEWAYS

    let held = heldOn.keyboard | heldOn.touch | heldOn.pad
    if ((held & SIDEWAYS) === SIDEWAYS) held ^= SIDEWAYS ^ this.latestDirection
    this.held = held

    if ((held ^ before) & JUMP) this.jumpSpent = !this.playing
    this.direction.set(held & SIDEWAYS)
    this.jump.set(this.jumpSpent ? 0 : held & JUMP)
    // A drifting stick must not block the arrow keys that lead to its dead zone.
    this.onChange(device, fresh & (~before | MENU_WAYS), before & ~held)
  }
}
