/** Bad input, turned away. The message is for the player: it names the cause. */
export class Refusal extends Error {
  override name = 'Refusal'
}

/** A refusal of level text, at a line and a column counted from 1. */
export class LevelRefusal extends Refusal {
  constructor(
    readonly line: number,
    readonly column: number,
    readonly reason: string,
  ) {
    super(`Line ${line}, column ${column}: ${reason}`)
  }
}

/** Turns a thrown refusal into a value. Any other error is a bug, and goes on up. */
export function orRefusal<T>(read: () => T): T | Refusal {
  try {
    return read()
  } catch (error) {
    if (error instanceof Refusal) return error
    throw error
  }
}
