import { existsSync, readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { limits, type Level } from '../../src/level/level'
import { parseLevel } from '../../src/level/levelText'
import { Refusal } from '../../src/level/refusal'
import { levelIds } from '../../src/level/worlds'

/** The runs that prove a level, as run text, by the name of the duty that each meets. */
export type Proof = Record<string, string>

export const proofPath = (id: string): string => `src/replay/proofs/${id}.json`

export function readProof(id: string): Proof {
  return existsSync(proofPath(id)) ? (JSON.parse(readFileSync(proofPath(id), 'utf8')) as Proof) : {}
}

/** A campaign level by its id, or any level by its file's path from where the command was typed. */
export function readLevel(idOrFile: string): Level {
  const path = levelIds.includes(idOrFile)
    ? `src/level/campaign/${idOrFile}.level`
    : resolve(process.env.INIT_CWD ?? '.', idOrFile)
  const file = statSync(path, { throwIfNoEntry: false })
  if (!file || file.isDirectory()) throw new Refusal('This is neither a file nor a level from 1-1 to 4-10.')
  if (file.size > limits.textLength)
    throw new Refusal(`The file is over ${limits.textLength.toLocaleString('en')} bytes.`)
  return parseLevel(readFileSync(path, 'utf8'))
}
