import fc from 'fast-check'
import { expect, test } from 'vitest'
import { TILE } from '../../src/level/level'
import { parseLevel } from '../../src/level/levelText'
import { challengeCode, findChallenge, parseChallenge } from '../../src/modes/endless/challenge'
import { endlessMode } from '../../src/modes/endless/mode'
import { bestRunIn, earnedByJourney, journeyIn } from '../../src/modes/endless/records'
import { endlessRun, newJourney } from '../../src/modes/endless/run'
import { offersOf } from '../../src/modes/offers'
import { channelOf } from '../../src/sim/channels'
import { JUMP, LEFT, RIGHT } from '../../src/sim/input'
import { fallenBoards } from '../../src/sim/mechanics/board'
import { buildStage } from '../../src/sim/stage'
import { startState, step } from '../../src/sim/step'
import { endlessPlayer, journeyAt } from '../../tools/endless'
import { english } from '../../tools/english'
import { profile } from '../app/page'
import { refusalOf } from '../refused'
import { place } from '../storage/place'

/** Every room is these rows, ten columns wide, after a door. Its spot is over its third column. */
const stretchesOf = (air, floor) => (_seed, _first, count) => {
  const rows = ['.'.repeat(10), '.'.repeat(10), '.'.repeat(10), `C${air}`, `#${floor}`]
  const text = rows.map((row) => row.repeat(count + 1)).join('\n')
  return {
    level: parseLevel(text.replace('C', 'P').replace(/.(\n.*)$/, 'F$1')),
    doors: Array.from({ length: count + 1 }, (_, index) => ({ column: 10 * index, row: 3 })),
    rooms: Array.from({ length: count }, (_, index) => ({ spot: { column: 10 * index + 3, row: 3 } })),
  }
}
const flat = stretchesOf('.........', '#########')
/** Flat up to room 6, whose saw then stops whoever only holds right. */
const sawInRoom6 = (seed, first, count) => {
  const stretch = flat(seed, first, count)
  const at = 10 * (6 - first) + 5
  const rows = stretch.level.rows.map((text, row) =>
    row === 3 && at < text.length - 10 ? `${text.slice(0, at)}*${text.slice(at + 1)}` : text,
  )
  return { ...stretch, level: { ...stretch.level, rows } }
}

let seeds = 0
const enter = (page, challenge, stretchOf = sawInRoom6) =>
  page.enter(
    endlessMode({
      stretchOf,
      save: page.save,
      newSeed: () => ++seeds,
      challenge,
      from: journeyIn(page.save, challenge),
    }),
  )
function runUntil({ game }, done) {
  for (let tick = 0; tick < 9000 && !done(game.run) && game.phase === 'playing'; tick++) game.tick(RIGHT)
}
const toTheEnd = (page) => runUntil(page, () => false)
function results({ services }) {
  const { figure, against, verdict, isNewBest } = services.recorder.results.value
  return [isNewBest, ...[figure, against, verdict].filter(Boolean).map(english.explain)]
}

test('real rooms are crossed by their stored runs, in every world and deep in, on a stage that stays small', () => {
  const { stretchOf, through } = endlessPlayer()
  for (const [seed, first, count] of [
    [1, 0, 100],
    [0xfffffffe, 990, 20],
  ]) {
    const run = endlessRun(stretchOf, journeyAt(seed, first), [])
    const looks = new Set()
    for (let room = first; room < first + count; room++) {
      for (const input of through(run, room)) {
        const before = run.origin * TILE + run.current.x
        run.tick(input)
        if (Math.abs(run.origin * TILE + run.previous.x - before) > 1e-6)
          throw new Error(`A jump in room ${room}`)
      }
      const { level } = run.stage
      looks.add(`${level.world} ${level.night}`)
      expect([room, run.current.hits]).toEqual([room, 0])
      expect(level.width).toBeLessThan(400)
    }
    expect(run.journey().room).toBeGreaterThanOrEqual(first + count - 1)
    expect(run.score).toBe(run.origin + Math.floor((run.current.x + 14) / TILE))
    if (first === 0) expect(looks.size).toBe(12)
  }
})

test('it plays as one long level would, whatever is pressed', () => {
  const stretchOf = stretchesOf('...+.....', '##%%%####')
  const long = buildStage(stretchOf(0, 0, 30).level)
  const presses = fc.tuple(
    fc.constantFrom(RIGHT, RIGHT, RIGHT + JUMP, RIGHT + JUMP, 0),
    fc.integer({ min: 1, max: 40 }),
  )
  fc.assert(
    fc.property(fc.array(presses, { minLength: 20, maxLength: 40 }), (held) => {
      const run = endlessRun(stretchOf, { ...newJourney(0), heartsFrom: 99 }, [])
      let state = startState(long)
      for (const input of held.flatMap(([each, ticks]) => Array(ticks).fill(each))) {
        run.tick(input)
        state = step(long, state, input).state
      }
      const { x, y, clock, lives } = run.current
      expect(run.origin * TILE + x).toBeCloseTo(state.x, 6)
      expect([y, clock, lives]).toEqual([state.y, state.clock, state.lives])
      expect(fallenBoards.of(run.current).map(({ column }) => run.origin + column)).toEqual(
        fallenBoards.of(state).map(({ column }) => column),
      )
    }),
    { numRuns: 25 },
  )
})

test('a room finds its channel as new, whatever a room long gone did to it', () => {
  const switchInRoom0 = (seed, first, count) => {
    const stretch = flat(seed, first, count)
    const rows = stretch.level.rows.map((text) => (first === 0 ? text.replace('P..', 'P.S') : text))
    const properties = new Map([[3, new Map([[2, { time: 30 }]])]])
    return first === 0 ? { ...stretch, level: { ...stretch.level, rows, properties } } : stretch
  }
  const run = endlessRun(switchInRoom0, newJourney(0), [])
  const ticksOnAt = (score) => {
    while (run.score < score) run.tick(RIGHT)
    return channelOf(run.current, 1).ticksOn
  }
  expect(ticksOnAt(25)).toBeGreaterThan(30)
  expect(ticksOnAt(45)).toBe(0)
})

test('hearts are found up to five, and the score is the furthest point', () => {
  const run = endlessRun(flat, newJourney(0), [{ kind: 'best', distance: 50 }])
  const seen = []
  while (run.journey().room < 30)
    for (const { type } of run.tick(RIGHT)) if (type !== 'checkpoint-lit') seen.push([type, run.score])
  expect(seen).toEqual([
    ['heart-found', 42],
    ['mark-passed', 51],
    ['heart-found', 112],
  ])
  expect(run.journey()).toMatchObject({ lives: 5, found: 2, door: 300 })
  const { score } = run
  for (let tick = 0; tick < 900; tick++) run.tick(LEFT)
  expect(run.score).toBe(score)
})

test('the last heart ends the run for good, and the next has a new seed and a best to beat', async () => {
  const page = await profile()()
  const mode = enter(page)
  toTheEnd(page)
  const { seed } = mode.run().journey()
  expect(results(page)).toEqual([true, '64 m'])
  expect(bestRunIn(page.save, false)).toEqual({ seed, room: 6, distance: 64, assisted: false })
  expect(journeyIn(page.save)).toBeUndefined()
  expect(offersOf(mode, { run: page.game.run, phase: 'game-over' })).toEqual(['tryAgain', 'assists'])
  page.game.restart()
  expect(mode.run().journey().seed).not.toBe(seed)
  expect(page.game.run.landmarks).toEqual([{ kind: 'best', column: 64, row: 0 }])
  toTheEnd(page)
  expect(results(page)).toEqual([false, '64 m', 'Best 64 m'])
})

test('a page that dies goes on from its last room, and gives back no heart, lost or found', async () => {
  const openPage = profile()
  let page = await openPage()
  const reopen = async () => {
    await page.settle()
    return enter((page = await openPage())).run()
  }
  const { seed } = enter(page).run().journey()
  runUntil(page, ({ current }) => current.lives === 4)
  let run = await reopen()
  expect(run.journey()).toMatchObject({ seed, room: 4, lives: 4, distance: 42 })
  expect([run.origin * TILE + run.current.x, run.landmarks]).toEqual([40 * TILE + 2, []])
  for (const lives of [3, 2, 1]) {
    runUntil(page, ({ current }) => current.respawnIn > 0)
    run = await reopen()
    expect(run.journey()).toMatchObject({ seed, room: 6, lives })
  }
  toTheEnd(page)
  expect(results(page)).toEqual([true, '64 m'])
  expect((await reopen()).journey()).toMatchObject({ room: 0, lives: 3, best: 64 })
})

test('between doors, the distance is written every thirty seconds', async () => {
  const page = await profile()()
  enter(page)
  runUntil(page, ({ score }) => score === 5)
  const writtenAt = async (tick) => {
    page.play(Array(tick - page.game.run.current.tick).fill(0))
    await page.settle()
    return journeyIn(page.save)?.distance
  }
  expect([await writtenAt(1799), await writtenAt(1800)]).toEqual([undefined, 5])
})

test('neither a second tab nor an older export brings a heart back', async () => {
  const openPage = profile()
  const first = await openPage()
  enter(first)
  runUntil(first, ({ score }) => score === 62)
  await first.close()
  const exported = structuredClone({ latest: { ...first.save.latest } })
  const second = await openPage()
  enter(second)
  runUntil(second, ({ current }) => current.lives === 2)
  await second.close()
  await first.services.save.earn(exported)
  first.game.resume()
  await first.close()
  expect([first.takenOver, journeyIn(second.save).lives]).toEqual([true, 2])
})

test('from the moment that an assist is on, the distance goes to a record of its own', async () => {
  const page = await profile()()
  enter(page)
  runUntil(page, ({ score }) => score === 25)
  page.game.pause()
  page.services.settings.changeSettings({ noHarm: true })
  page.game.resume()
  runUntil(page, ({ score }) => score === 90)
  await page.close()
  expect(page.save.scores).toEqual({ endless: 25, endlessAssisted: 90 })
  expect(journeyIn(page.save)).toMatchObject({ assisted: true, hits: 0 })
})

test('merged either way, two devices keep the longer run with its own seed', () => {
  const [a, b] = [place(), place()]
  a.earn(earnedByJourney(a.save, { ...newJourney(9), distance: 70 }))
  b.earn(earnedByJourney(b.save, { ...newJourney(2), distance: 80 }))
  a.take(b)
  b.take(a)
  for (const { save } of [a, b]) expect([save.scores.endless, bestRunIn(save, false).seed]).toEqual([80, 2])
})

test.each([
  [60, {}, 'You beat the challenge by 4 m!'],
  [64, {}, 'A dead heat!'],
  [70, {}, '6 m short of the challenge.'],
  [60, { gameSpeed: 0.5 }, 'No win: an assist was on.'],
])(
  'a challenge of %i m keeps its seed, and leaves the player’s own run alone',
  async (distance, assists, verdict) => {
    const openPage = profile()
    const own = await openPage()
    enter(own)
    runUntil(own, ({ score }) => score === 15)
    await own.close()
    const page = await openPage()
    page.services.settings.changeSettings(assists)
    const mode = enter(page, { seed: 77, distance, assisted: false })
    toTheEnd(page)
    expect(results(page).at(-1)).toBe(verdict)
    page.game.restart()
    expect([mode.run().journey().seed, journeyIn(page.save).distance]).toEqual([77, 15])
  },
)

test('a challenge comes through whatever a chat does to its link, and never as another', () => {
  const challenges = fc.record({
    seed: fc.nat(2 ** 32 - 1),
    distance: fc.nat(999_999),
    assisted: fc.boolean(),
  })
  fc.assert(
    fc.property(challenges, fc.nat(), (challenge, at) => {
      const code = challengeCode(challenge)
      const cut = at % code.length
      expect(parseChallenge(` ${code.toUpperCase()}).`)).toEqual(challenge)
      const message = `Beat this! https://example.org/#/endless/${code.slice(0, cut)}\r\n> ${code.slice(cut)} and tell me`
      expect(findChallenge(message)).toEqual(challenge)
      expect(refusalOf(() => parseChallenge(code.slice(0, cut)))).toMatch('cut short')
      const changed = code.slice(0, cut) + (code[cut] === '1' ? '2' : '1') + code.slice(cut + 1)
      expect(refusalOf(() => parseChallenge(changed))).toMatch('damaged')
    }),
  )
  expect(challengeCode({ seed: 0xbadf00d, distance: 412, assisted: false })).toBe('0badf00d-412-6416')
  expect(findChallenge('https://example.org/#/level/abc')).toBeUndefined()
})
