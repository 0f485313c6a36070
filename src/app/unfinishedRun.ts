import { onScopeDispose, watch } from 'vue'
import { leaving, type Resumable } from '../modes/unfinished'
import type { EventType } from '../sim/events'
import { TICKS_A_SECOND } from '../sim/outcome'
import type { GameServices } from './gameServices'

const WRITTEN_AT_ONCE = new Set<EventType>(['hit', 'won', 'checkpoint-lit', 'heart-found'])

/**
 * Keeps a mode's run in the save for as long as the present effect scope lasts. If another tab or an import takes the
 * run further, this page writes no more and calls `onTakenOver`, so that there are never two versions of one run.
 */
export function keepUnfinished(
  { play, save: { save, earn } }: GameServices,
  mode: Resumable,
  onTakenOver: () => void,
): void {
  const { game } = play
  const order = (): number => save.value.latest[mode.key]?.order ?? 0
  let ownOrder = order()
  let written = ''
  let started = false

  function write(): void {
    started ||= (play.mode.value as object | null) === mode
    if (!started || order() > ownOrder) return
    const value = mode.unfinished()
    const text = JSON.stringify(value)
    if (text === written) return
    written = text
    const entries = leaving(save.value, mode.key, value, Date.now())
    ownOrder = entries.latest[mode.key]!.order
    const earned = mode.earnedSoFar?.(save.value)
    void earn({ ...earned, latest: { ...earned?.latest, ...entries.latest } })
  }

  let due = false
  // A page that closes pauses first, and so loses nothing.
  const ticksBetweenWrites = mode.secondsBetweenWrites * TICKS_A_SECOND
  const stops = [
    game.changed.listen(write),
    game.happened.listen(({ type }) => {
      due ||= WRITTEN_AT_ONCE.has(type)
    }),
    game.ticked.listen(({ current }) => {
      if (due || current.tick % ticksBetweenWrites === 0) write()
      due = false
    }),
  ]
  watch(order, (now) => now > ownOrder && onTakenOver())
  onScopeDispose(() => {
    write()
    for (const stop of stops) stop()
  })
}
