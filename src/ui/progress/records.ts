import type { Run } from '../../play/run'

const bests = new Map<string, number>()

/** The stored record for what is being played: ticks, or points in Catch. */
export function bestOf(run: Run): number | null {
  return bests.get(run.id) ?? null
}
