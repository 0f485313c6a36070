import type { Remembered, WritableState } from './state'

/** One thing that a mechanic remembers. The value lives in the state, and must be plain data that is never changed. */
export interface Memory<T> {
  readonly of: (state: Remembered) => T
  /** A hit takes it back to what was last kept, or to how it started. */
  readonly set: (state: WritableState, value: T) => void
  /** Makes the present value outlast hits. */
  readonly keep: (state: WritableState) => void
}

/** Declares a memory. No two may share a name. */
export function memory<T>(name: string, initial: T): Memory<T> {
  const of = (state: Remembered): T => (state.memory[name] as T | undefined) ?? initial
  return {
    of,
    set(state, value) {
      if (value === of(state)) return
      // A computed key in the literal would call into the engine.
      const changed = { ...state.memory }
      changed[name] = value
      state.memory = changed
    },
    keep(state) {
      const value = state.memory[name]
      if (value !== state.keptMemory[name]) state.keptMemory = { ...state.keptMemory, [name]: value }
    },
  }
}
