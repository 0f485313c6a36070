import { expect, test } from 'vitest'
import { formatRun } from '../../src/replay/runText'
import { solve } from '../../src/solver/solve'
import { dutiesOf, startOf } from '../../tools/levels/duties'
import { faultsOf } from '../../tools/levels/faults'
import { levelOf } from '../sim/scene'

function proofOf(level) {
  const proof = {}
  for (const duty of dutiesOf(level)) {
    proof[duty.name] = formatRun(solve(duty.stage, { ...duty, from: startOf(duty, proof) }).inputs ?? [])
  }
  return proof
}
const faults = (rows, id = '1-1') => faultsOf(id, levelOf(rows), proofOf(levelOf(rows)), [])

test('a sound level has no fault', () => {
  expect(faults('P.$.C..*..F\n###########')).toEqual([])
})

test.each([
  ['a screw out of reach', '###.....\n#$#P...F\n########', 'no run for "screw"'],
  [
    'a checkpoint with no way on',
    `.P$....F\n.#######\n${'.\n'.repeat(6)}C\n#`,
    'no run for "from checkpoint 0,8"',
  ],
  ['a start under fire', '}..P$F\n######', 'standing still is not safe before "flag"'],
  ['a checkpoint on a vent', 'P$..C.F\n####V##', 'standing still is not safe before "from checkpoint 4,0"'],
  ['a spring that is not needed', 'P$.F.^\n######', 'introduces "spring" but is won without it'],
])('%s is found', (_fault, rows, fault) => {
  expect(faults(rows)).toContain(fault)
})

test.each(['1-3', 'my.level'])('past the first two, %s may be neither brief nor won by rhythm', (id) => {
  expect(faults('P$..*..F\n########', id)).toEqual([
    'won in under 8 s',
    expect.stringContaining('won by holding right and jumping'),
  ])
})

test('a stored run stops counting when the level changes under it', () => {
  const proof = proofOf(levelOf('P$.....F\n########'))
  expect(faultsOf('1-1', levelOf('P$..*..F\n########'), proof, [])).toContain('no run for "flag"')
})
