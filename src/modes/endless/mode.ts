import type { Message } from '../../content/messages/keys'
import type { Save } from '../../storage/save'
import { ASSISTS, type Mode } from '../mode'
import type { Resumable } from '../unfinished'
import type { Challenge } from './challenge'
import { earnedByJourney, journeyKey, leftJourney } from './records'
import { endlessRun, newJourney, type EndlessRun, type Journey, type Mark } from './run'
import type { StretchMaker } from './stretch'

export interface EndlessSetup {
  readonly stretchOf: StretchMaker
  /** The live save, whose records each new run sets out to beat. */
  readonly save: Save
  /** For each new run that is no challenge. */
  readonly newSeed: () => number
  readonly challenge?: Challenge
  readonly from?: Journey
}

export interface EndlessMode extends Mode<EndlessRun>, Resumable {
  /** The one that was started last. */
  run(): EndlessRun
}

export const metres = (count: number): Message => ({ code: 'endless.metres', params: { count } })

/** The distance that a run must pass to be a new best. An assisted one must pass every other. */
export const bestBefore = ({ best, bestAssisted, assisted }: Journey): number =>
  Math.max(best, assisted ? bestAssisted : 0)

function verdictOn({ distance, assisted, inspected }: Journey, challenge: Challenge): Message {
  const lead = distance - challenge.distance
  const params = { gap: metres(Math.abs(lead)) }
  if (lead < 0) return { code: 'endless.challengeLost', params }
  if (inspected) return { code: 'race.inspected' }
  if (assisted && !challenge.assisted) return { code: 'endless.challengeAssisted' }
  return { code: lead === 0 ? 'race.tied' : 'endless.challengeWon', params }
}

export function endlessMode({ stretchOf, save, newSeed, challenge, from }: EndlessSetup): EndlessMode {
  let run: EndlessRun

  /** A record past the run's own distance was set by another run since this one began. */
  function withRecords(journey: Journey): Journey {
    const latest = (found: number, now = 0): number => (now > journey.distance ? now : found)
    return {
      ...journey,
      best: latest(journey.best, save.scores.endless),
      bestAssisted: latest(journey.bestAssisted, save.scores.endlessAssisted),
    }
  }

  function runFrom(left = newJourney(challenge?.seed ?? newSeed())): EndlessRun {
    const journey = withRecords(left)
    const marks: Mark[] = [
      { kind: 'best', distance: journey.best },
      { kind: 'rival', distance: challenge?.distance ?? 0 },
    ]
    const shown = marks.filter(({ distance }) => distance > 0)
    return (run = endlessRun(stretchOf, journey, shown, () => runFrom()))
  }

  return {
    id: 'endless',
    name: { code: challenge ? 'endless.challenge' : 'endless.title' },
    start: () => runFrom(from),
    assists: ASSISTS,
    provesNothing: true,
    records: ({ scores }) => ({ plain: scores.endless, assisted: scores.endlessAssisted }),
    // The distance grows with no event, so it is written with the unfinished run instead.
    earned: () => undefined,
    results(ended) {
      const journey = withRecords(ended.journey())
      const { distance } = journey
      const best = bestBefore(journey)
      const isNewBest = distance > best
      return {
        figure: metres(distance),
        isNewBest,
        against: best
          ? { code: isNewBest ? 'play.formerScore' : 'play.bestScore', params: { best: metres(best) } }
          : undefined,
        verdict: challenge && verdictOn(journey, challenge),
      }
    },
    lossTitle: 'play.outOfHearts',
    exit: { label: 'play.leave' },

    run: () => run,
    key: journeyKey(challenge),
    // It goes on from its last door, which is written at once, so the metres since are run again in any case.
    secondsBetweenWrites: 30,
    unfinished() {
      const journey = run.journey()
      const isUnderWay = run.current.status === 'playing' && journey.distance + journey.hits > 0
      return isUnderWay ? leftJourney(journey, challenge) : null
    },
    earnedSoFar: (now) => earnedByJourney(now, run.journey()),
  }
}
