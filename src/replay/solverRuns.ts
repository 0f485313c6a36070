import type { Input } from '../sim/input'
import { parseRun } from './runText'

// Only `flag` is taken from each proof file, so the other proofs stay out of the bundle.
const runs = import.meta.glob<string>('./proofs/*.json', { import: 'flag', eager: true })

/** The solver's run from the start of a campaign level to its flag. */
export function solverRun(id: string): Input[] {
  return parseRun(runs[`./proofs/${id}.json`] ?? '')
}
