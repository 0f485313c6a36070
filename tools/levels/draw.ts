import { mkdirSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { playBack, type Track } from '../../src/replay/playback'
import { parseRun } from '../../src/replay/runText'
import { buildStage } from '../../src/sim/stage'
import { solve } from '../../src/solver/solve'
import { readCommand } from './command'
import { dutiesOf, isMet } from './duties'
import { readProof } from './files'
import { drawPlan } from './plan'

const FOLDER = 'pictures/levels'
const colours: Record<string, number> = { flag: 0x1238ff, screw: 0xe0b000 }

mkdirSync(FOLDER, { recursive: true })
for (const [name, level] of readCommand().levels) {
  const stage = buildStage(level)
  const proof = readProof(name)
  // The stored run where it still holds; else a new one, or the nearest miss.
  const tracks = dutiesOf(level).flatMap((duty): [number, Track][] => {
    const colour = colours[duty.name]
    if (colour === undefined) return []
    if (isMet(duty, proof)) return [[colour, playBack(stage, parseRun(proof[duty.name] ?? '')).track]]
    const solution = solve(stage, duty)
    return [[colour, playBack(stage, solution.solved ? solution.inputs : solution.closest).track]]
  })
  const path = `${FOLDER}/${basename(name, '.level')}.png`
  writeFileSync(path, drawPlan(level, tracks.reverse()))
  console.log(path)
}
