import type { CampaignLevel } from '../../campaign/load'
import { entryOf } from '../../campaign/order'
import type { Message } from '../../content/messages/keys'
import { levelRun } from '../../play/levelRun'
import type { LevelRun } from '../../play/run'
import { buildStage } from '../../sim/stage'
import { againstRecord, timedLevelMode, verbatim } from '../level'
import { ASSISTS, type Mode } from '../mode'
import { timeOf } from '../time'
import type { Resumable } from '../unfinished'
import { courseOfMarathon, earnedByMarathon, marathonRecords, type Marathon } from './course'
import {
  attemptOf,
  clockOf,
  NOT_BEGUN,
  progressAfter,
  replayed,
  unfinishedKey,
  type Progress,
} from './progress'

export interface MarathonMode extends Mode<LevelRun>, Resumable {
  /** The level in play, counted from 0. */
  place(): number
  /** As it would stand if the attempt in hand ended now. */
  progress(): Progress
}

/**
 * Each attempt at a level is a run of its own, and earns that level's records. A run's `again` is the next attempt:
 * at the same level, at the next one after a win, and at the first after the last.
 */
export function marathonMode(
  marathon: Marathon,
  levels: readonly CampaignLevel[],
  from = NOT_BEGUN,
): MarathonMode {
  let run: LevelRun
  /** As the attempt in hand found it. */
  let before = from
  const place = (): number => before.splits.length
  const level = (): CampaignLevel => levels[place()]!
  const fingerprint = (): string => entryOf(level().id).fingerprint
  const alone = (): Mode<LevelRun> => timedLevelMode(level().level, level().id)
  const progress = (): Progress => progressAfter(before, run, fingerprint())
  const isOver = (): boolean => run.current.status === 'won' && place() === levels.length - 1

  function runFrom({ attempt, ...rest }: Progress): LevelRun {
    before = rest
    const stage = buildStage(level().level)
    const resumed = attempt && replayed(stage, fingerprint(), attempt)
    if (!resumed) before = { ...rest, ticks: clockOf({ ...rest, attempt }) }
    return (run = Object.assign(resumed ?? levelRun(stage), {
      ticksBefore: before.ticks,
      assisted: before.assisted,
      inspected: before.inspected,
      leadsOn: () => !isOver(),
      again: () => runFrom(isOver() ? NOT_BEGUN : progress()),
    }))
  }

  return {
    get id() {
      return level().id
    },
    get name(): Message {
      const { id } = level()
      return { code: 'play.campaignLevel', params: { id, name: { code: `level.${id}` } } }
    },
    start: () => runFrom(from),
    assists: ASSISTS,
    provesNothing: true,
    bestTrack: (save) => alone().bestTrack?.(save),
    records: (save) => marathonRecords(save, marathon),
    earned(one, save) {
      const earned = alone().earned(one, save)
      if (!isOver()) return earned
      const { splits, fingerprints, assisted } = progress()
      const whole = earnedByMarathon(courseOfMarathon(marathon, fingerprints), splits, assisted)
      return {
        ...earned,
        ...whole,
        times: { ...earned?.times, ...whole.times },
        assistedTimes: { ...earned?.assistedTimes, ...whole.assistedTimes },
      }
    },
    results(_run, records, save) {
      if (!isOver()) return undefined
      const { ticks, hits, assisted, fingerprints } = progress()
      const { sumOfBest } = marathonRecords(save, marathon)
      const comparable = courseOfMarathon(marathon, fingerprints) === courseOfMarathon(marathon)
      return {
        figure: verbatim(timeOf(ticks)),
        hits,
        ...(comparable
          ? againstRecord(ticks, assisted, records)
          : { isNewBest: false, against: { code: 'marathon.changedMeanwhile' } }),
        verdict: sumOfBest ? { code: 'marathon.sumOfBest', params: { time: timeOf(sumOfBest) } } : undefined,
      }
    },
    winTitle: 'marathon.finished',
    lossTitle: 'play.outOfHearts',
    exit: { label: 'play.leave' },

    key: unfinishedKey(marathon),
    secondsBetweenWrites: 2,
    place,
    progress,
    unfinished(): Progress | null {
      const now = progress()
      if (isOver() || now.ticks === 0) return null
      if (run.current.status === 'won') return now
      const { assisted, inspected } = now
      return { ...before, assisted, inspected, attempt: attemptOf(run, fingerprint()) }
    },
  }
}
