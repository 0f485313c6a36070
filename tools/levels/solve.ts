import { buildStage } from '../../src/sim/stage'
import { solve, type Progress, type Solution } from '../../src/solver/solve'
import { readCommand } from './command'
import { verdictOn } from './verdict'

const { levels, given } = readCommand('json')

function showProgress({ searched, budget }: Progress): void {
  if (process.stderr.isTTY) process.stderr.write(`searched ${searched} of at most ${budget} states\r`)
}

function asJson(solution: Solution): string {
  const { solved, searched } = solution
  return JSON.stringify(
    solution.solved
      ? { solved, ticks: solution.inputs.length, inputs: solution.inputs.join('') }
      : { solved, reason: solution.reason, message: verdictOn(solution), searched },
  )
}

const nameWidth = Math.max('Level'.length, ...levels.map(([name]) => name.length))
const titleWidth = Math.max('Name'.length, ...levels.map(([, level]) => level.name.length))
const row = (name: string, title: string, states: string, result: string): string =>
  [name.padEnd(nameWidth), title.padEnd(titleWidth), states.padStart(8), result].join('  ')

if (!given.has('json')) console.log(row('Level', 'Name', 'States', 'Run'))
for (const [name, level] of levels) {
  const solution = solve(buildStage(level), { onProgress: showProgress })
  if (process.stderr.isTTY) process.stderr.clearLine(0)
  console.log(
    given.has('json')
      ? asJson(solution)
      : row(name, level.name, String(solution.searched), verdictOn(solution)),
  )
  if (!solution.solved) process.exitCode = 1
}
