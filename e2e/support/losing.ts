import { readdirSync, readFileSync } from 'node:fs'
import { parseLevel } from '../../src/level/levelText'
import { levelAfter } from '../../src/level/worlds'
import { playBack } from '../../src/replay/playback'
import { buildStage } from '../../src/sim/stage'

/** The campaign level where holding one way costs every heart soonest. */
export function quickestLoss() {
  const losses = readdirSync('src/level/campaign').flatMap((file) => {
    const stage = buildStage(parseLevel(readFileSync(`src/level/campaign/${file}`, 'utf8')))
    return [1, 2].flatMap((input) => {
      const { end } = playBack(stage, Array(3000).fill(input))
      const id = file.replace('.level', '')
      return end.status === 'lost' && levelAfter(id) ? { id, inputs: Array(end.tick).fill(input) } : []
    })
  })
  return losses.sort((a, b) => a.inputs.length - b.inputs.length)[0]
}
