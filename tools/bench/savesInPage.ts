// The half of saves.ts that runs in the browser.
import { set } from 'idb-keyval'
import { openDatabase } from '../../src/progress/database'
import { Author } from '../../src/progress/drafts'
import { Keeper, nothingKept } from '../../src/progress/keeper'
import { Notes } from '../../src/progress/notes'
import { parseTrack } from '../../src/progress/trackText'

/** Milliseconds. */
export type Timings = Record<'firstOpen' | 'open' | 'write' | 'ghost' | 'stroke', number>

async function median(rounds: number, job: (round: number) => unknown): Promise<number> {
  const times: number[] = []
  for (let round = 0; round < rounds; round++) {
    const start = performance.now()
    await job(round)
    times.push(performance.now() - start)
  }
  return times.sort((a, b) => a - b)[rounds >> 1]!
}

export async function measure(stored: object): Promise<Timings> {
  await set('save', stored, openDatabase())
  let kept = nothingKept
  const newKeeper = (): Keeper =>
    new Keeper(openDatabase(), new Notes(() => localStorage), {
      changed: (next) => (kept = next),
      wrote() {},
    })

  const keeper = newKeeper()
  const firstOpen = await median(1, () => keeper.open())
  const open = await median(21, () => newKeeper().open())
  const write = await median(21, (score) => (keeper.add({ scores: { catch: score } }), keeper.sync()))
  const ghosts = Object.values(kept.save.ghosts)
  if (kept.fault || kept.foundDamage || ghosts.length === 0) throw new Error('The save did not open whole.')
  const ghost = await median(21, (round) => parseTrack(ghosts[round]!.track))

  const author = new Author()
  const grid = `${'#'.repeat(1024)}\n`.repeat(256)
  // In batches, since one is below the clock's resolution.
  const hundredStrokes = await median(21, (round) => {
    for (let editedAt = 0; editedAt < 100; editedAt++) {
      const level = { id: 'large', text: `name: ${round}\n${grid}`, editedAt, provedFor: null }
      keeper.add({ drafts: author.put(kept.save.drafts, level) })
    }
  })
  return { firstOpen, open, write, ghost, stroke: hundredStrokes / 100 }
}
