import type { Action } from '../../input/buttons'
import { familyOf, type PadFamily } from '../../input/pads/family'
import * as kit from '../kit/icons'
import { settings } from '../settings'
import * as icons from './icons'
import { device, lastPad } from './inUse'
import { capOf } from './keyCaps'

/** What is printed on a key or a button: its icon if it has one, or else its name. */
export interface Face {
  readonly name: string
  readonly icon?: string
  readonly round?: boolean
}

export const actionNames: Readonly<Record<Action, string>> = {
  left: 'Left',
  right: 'Right',
  jump: 'Jump',
  pause: 'Pause',
  restart: 'Restart',
}

export const touchIcons: Readonly<Record<Action, string>> = {
  left: icons.runLeft,
  right: icons.runRight,
  jump: icons.jump,
  pause: kit.pause,
  restart: kit.restart,
}

const arrows: Readonly<Record<string, string>> = {
  ArrowLeft: icons.left,
  ArrowRight: icons.right,
  ArrowUp: icons.up,
  ArrowDown: icons.down,
}

const padFaces: Readonly<Record<PadFamily, Partial<Record<Action, Face>>>> = {
  xbox: {
    jump: { name: 'A' },
    pause: { name: 'Menu', icon: icons.lines },
    restart: { name: 'View', icon: icons.windows },
  },
  playstation: {
    jump: { name: 'Cross', icon: kit.close },
    pause: { name: 'Options' },
    restart: { name: 'Share' },
  },
  nintendo: {
    jump: { name: 'B' },
    pause: { name: 'Plus', icon: kit.plus },
    restart: { name: 'Minus', icon: kit.minus },
  },
  unknown: { jump: { name: 'Any face button', icon: icons.faceButtons }, pause: { name: 'Start' } },
}

export function keyFace(code: string): Face {
  const icon = arrows[code]
  return { name: icon ? `${capOf(code)} arrow` : capOf(code), icon }
}

/** The touch button, which also stands for the menu's button where a device has no control for an action. */
const touchFace = (action: Action): Face => ({ name: actionNames[action], icon: touchIcons[action] })

function padFace(action: Action): Face {
  const pad = lastPad.value ?? { id: '', standard: true }
  const setup = settings.value.padSetups[pad.id]
  if (action === 'left' || action === 'right') return { ...touchFace(action), name: `D-pad ${action}` }
  if (action === 'restart' && (setup || !pad.standard)) return touchFace(action)
  const chosen = action === 'restart' ? undefined : setup?.[action]
  if (chosen) return 'button' in chosen ? { name: `Button ${chosen.button + 1}` } : touchFace(action)
  return padFaces[familyOf(pad)][action] ?? touchFace(action)
}

/** What to press for an action, on the device in use. */
export function faceOf(action: Action): Face {
  if (device.value === 'pad') return { ...padFace(action), round: true }
  if (device.value === 'touch') return { ...touchFace(action), round: action === 'jump' }
  const code = action === 'pause' ? 'Escape' : settings.value.keys[action][0]
  return code ? keyFace(code) : touchFace(action)
}
