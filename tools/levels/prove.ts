import { existsSync, writeFileSync } from 'node:fs'
import { levelIds } from '../../src/level/worlds'
import { formatRun } from '../../src/replay/runText'
import { solve } from '../../src/solver/solve'
import { readCommand } from './command'
import { dutiesOf, startOf } from './duties'
import { faultsOf } from './faults'
import { proofPath, readLevel, type Proof } from './files'
import { verdictOn } from './verdict'

for (const [id, level] of readCommand().levels) {
  console.log(`${id} ${level.name}`)
  const proof: Proof = {}
  for (const duty of dutiesOf(level)) {
    const solution = solve(duty.stage, { ...duty, from: startOf(duty, proof) })
    console.log(`  ${duty.name}: ${verdictOn(solution)} (${solution.searched} states)`)
    if (solution.solved) proof[duty.name] = formatRun(solution.inputs)
  }

  // A file from outside the campaign is held to the same proofs, but nothing is stored for it.
  const place = levelIds.indexOf(id)
  if (place >= 0) writeFileSync(proofPath(id), `${JSON.stringify(proof, null, 2)}\n`)
  const earlier = levelIds
    .slice(0, place < 0 ? undefined : place)
    .filter((other) => existsSync(proofPath(other)))
  for (const fault of faultsOf(id, level, proof, earlier.map(readLevel))) {
    console.log(`  FAULT: ${fault}`)
    process.exitCode = 1
  }
}
