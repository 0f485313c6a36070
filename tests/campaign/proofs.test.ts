import { expect, test } from 'vitest'
import { levelIds } from '../../src/campaign/order'
import { seededRandom } from '../../src/proof/random'
import { readLevel, storedProof } from '../../tools/levels/files'
import { natively } from '../native'

const { campaignRules, checkLevel, knownRuns, staleness, toStored } = await natively(
  'src/proof/check',
  'src/proof/stored',
  'tools/levels/campaign',
)
const levels = new Map(levelIds.map((id) => [id, readLevel(id)]))
const read = (id) => levels.get(id)

test.each(levelIds)('%s has no fault, and its stored proof still holds', (id) => {
  expect(staleness(id, read), `run npm run prove -- ${id}`).toEqual([])
  expect(storedProof(id).faults).toEqual([])
})

const random = seededRandom(Number(process.env.SEED ?? 1))
const few = Array.from({ length: 3 }, () => levelIds[Math.floor(random() * levelIds.length)])

test.each(few)(
  'the faults and the grade of %s come out as stored',
  (id) => {
    const level = read(id)
    const campaign = campaignRules(id, level, read)
    const proof = checkLevel(level, { campaign, best: true, known: knownRuns(id, level) })
    const { faults, grade, heat } = storedProof(id)
    expect(toStored(level, proof, campaign)).toMatchObject({ faults, grade, heat })
  },
  300_000,
)

test('a proof from stored runs gives its later searches enough budget', () => {
  // Its start has a long way to the flag with one of the keys.
  const level = read('3-n4')
  expect(checkLevel(level, { grade: false, known: knownRuns('3-n4', level) }).faults).toEqual([])
})
