import type { Run } from '../../play/run'

/** What the player sees a run called. */
export function runName(run: Run): string {
  if (run.kind === 'catch') return 'Catch'
  return run.origin === 'campaign' ? `${run.id} ${run.stage.level.name}` : run.stage.level.name
}
