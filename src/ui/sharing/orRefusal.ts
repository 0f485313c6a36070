import { Refusal } from '../../level/refusal'

/** Turns a thrown refusal into a value that a template can show. Any other error is a bug, and goes on up. */
export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read()
  } catch (error) {
    if (error instanceof Refusal) return error
    throw error
  }
}
