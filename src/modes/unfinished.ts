import * as v from 'valibot'
import type { Save } from '../storage/save'

/** A count in a stored run. */
export const count = (): v.GenericSchema<number> => v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** The run that was left under `key`. One that this release cannot read is none. */
export function unfinishedIn<T>(save: Save, key: string, schema: v.GenericSchema<T>): T | undefined {
  const value = save.latest[key]?.value
  return v.is(schema, value) ? value : undefined
}

/**
 * Stores a run, or null once it is over. Of two devices the later wins, and on one device the order rises whatever
 * the clock says, so an older export never brings back an earlier point of a run.
 */
export function leaving(save: Save, key: string, value: unknown, now: number): Pick<Save, 'latest'> {
  return { latest: { [key]: { order: Math.max(now, (save.latest[key]?.order ?? 0) + 1), value } } }
}

/** A mode whose run outlasts the page. */
export interface Resumable {
  /** Where in the save's `latest` table. */
  readonly key: string
  /** The most seconds of play that a crash may lose. A hit, a heart, a checkpoint and a flag are never lost. */
  readonly secondsBetweenWrites: number
  /** What to go on from, as things stand; null if there is nothing. */
  unfinished(): unknown
  /** Records to store with it. */
  earnedSoFar?(save: Save): Partial<Save> | undefined
}
