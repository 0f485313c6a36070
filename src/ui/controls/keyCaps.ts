import { shallowReactive } from 'vue'
import { keyLabel } from '../../input/keyLabel'
import { settings } from '../settings'

/** What each key types in the player's layout, by its code. */
const typed = shallowReactive(new Map<string, string>())

// Only Chromium tells the layout, and it refuses inside a frame. Elsewhere keys are learnt as they are pressed.
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }
keyboard?.getLayoutMap().then(
  (layout) => layout.forEach((character, code) => typed.set(code, character)),
  () => {},
)

/** Notes and returns the character that a key types, if it types one. */
export function learnKeyCap({ code, key, shiftKey }: KeyboardEvent): string | undefined {
  if (key.length === 1 && !shiftKey) typed.set(code, key)
  return typed.get(code)
}

export function capOf(code: string): string {
  return keyLabel(code, typed.get(code) ?? settings.value.keyCaps[code])
}
