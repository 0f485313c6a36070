import { ACTIONS, type Action } from './buttons'

/** The keys of each action, by `KeyboardEvent.code`. */
export type Bindings = Record<Action, string[]>

/** Escape and Tab are the way into and round the menus; the rest are the browser's, or send no keyup. */
const RESERVED = /^(Escape|Tab|CapsLock|ContextMenu|Unidentified|F\d+|(Control|Alt|Meta)(Left|Right)|)$/

export function canBind(code: string): boolean {
  return !RESERVED.test(code)
}

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return canBind(code) ? ACTIONS.find((action) => bindings[action].includes(code)) : undefined
}

export function unbind(bindings: Bindings, code: string): Bindings {
  const rest = { ...bindings }
  for (const action of ACTIONS) rest[action] = bindings[action].filter((other) => other !== code)
  return rest
}

/** A key has one action, so this takes it from any other. */
export function bind(bindings: Bindings, action: Action, code: string): Bindings {
  const rest = unbind(bindings, code)
  return { ...rest, [action]: [...rest[action], code] }
}

/** The actions that no key does. Escape always pauses. */
export function keyless(bindings: Bindings): Action[] {
  return ACTIONS.filter((action) => action !== 'pause' && bindings[action].length === 0)
}
