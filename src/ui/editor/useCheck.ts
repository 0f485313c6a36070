import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import type { Level } from '../../level/level'
import type { Report } from './check.worker'

export interface Check {
  /** How much of its budget the search under way has spent; null when there is none. */
  readonly spent: ShallowRef<number | null>
  start(level: Level): void
  cancel(): void
}

/** The solver never yields, so each search gets a worker of its own, and cancelling ends the worker. */
export function useCheck(reported: (report: Report, level: Level) => void, failed: () => void): Check {
  const spent = shallowRef<number | null>(null)
  let worker: Worker | undefined

  function cancel(): void {
    worker?.terminate()
    spent.value = null
  }
  onScopeDispose(cancel)

  function start(level: Level): void {
    cancel()
    spent.value = 0
    worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.verdict === 'searching') spent.value = data.spent
      else cancel()
      reported(data, level)
    }
    worker.onerror = () => {
      cancel()
      failed()
    }
    worker.postMessage(level)
  }
  return { spent, start, cancel }
}
