import { actionOf, type Bindings } from './bindings'
import {
  BACK,
  buttonOf,
  CONFIRM,
  laterWins,
  MENU_DOWN,
  MENU_LEFT,
  MENU_RIGHT,
  MENU_UP,
  PAUSE,
  SIDEWAYS,
  type Buttons,
  type Report,
} from './buttons'

/** These work whatever the bindings, so no binding locks a player out of the menus. */
const MENU_KEYS = new Map([
  ['ArrowLeft', MENU_LEFT],
  ['ArrowRight', MENU_RIGHT],
  ['ArrowUp', MENU_UP],
  ['ArrowDown', MENU_DOWN],
  ['Enter', CONFIRM],
  ['NumpadEnter', CONFIRM],
  ['Space', CONFIRM],
  ['Escape', BACK | PAUSE],
])

type Key = Pick<KeyboardEvent, 'code' | 'repeat'>

export class Keyboard {
  bindings: Bindings = { left: [], right: [], jump: [], pause: [], restart: [] }

  /** In the order pressed. */
  private readonly held = new Set<string>()
  /** Known only from auto-repeat: their keydown went to another window, or they were let go for safety. */
  private readonly unpressed = new Set<string>()

  constructor(private readonly report: Report) {}

  buttonsOf(code: string): Buttons {
    const action = actionOf(this.bindings, code)
    return (action ? buttonOf[action] : 0) | (MENU_KEYS.get(code) ?? 0)
  }

  down({ code, repeat }: Key): void {
    if (isCommand(code)) return this.releaseAll()
    if (this.held.has(code)) return
    this.held.add(code)
    if (repeat) this.unpressed.add(code)
    this.send()
  }

  up(code: string): void {
    if (isCommand(code)) return this.releaseAll()
    this.held.delete(code)
    this.unpressed.delete(code)
    this.send()
  }

  releaseAll(): void {
    this.held.clear()
    this.unpressed.clear()
    this.send()
  }

  private send(): void {
    let buttons = 0
    for (const code of this.held)
      buttons = laterWins(buttons, this.buttonsOf(code) & (this.unpressed.has(code) ? SIDEWAYS : ~0))
    this.report(buttons)
  }
}

/** macOS sends no keyup for a key that is let go while Command is down. */
function isCommand(code: string): boolean {
  return code === 'MetaLeft' || code === 'MetaRight'
}
