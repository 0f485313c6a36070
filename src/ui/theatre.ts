import { computed, shallowRef } from 'vue'
import { Game } from '../play/game'
import type { Ghost } from '../play/ghost'
import type { LevelRun } from '../play/run'
import type { Input } from '../sim/input'

/** A recorded run, shown in place of the player's game: behind the title, or as a replay. */
export interface Show {
  readonly run: LevelRun
  readonly inputs: readonly Input[]
  readonly ghosts: readonly Ghost[]
  /** `attract` is scenery behind a menu, and makes no sound. */
  readonly purpose: 'attract' | 'replay'
}

/** A second game that plays recordings. It earns nothing, and the player's game keeps its phase meanwhile. */
export const theatre = new Game()

export const show = shallowRef<Show | null>(null)
export const replaying = computed(() => show.value?.purpose === 'replay')
export const attracting = computed(() => show.value?.purpose === 'attract')

export function startShow(next: Show): void {
  show.value = next
  theatre.start(next.run)
}

export function endShow(): void {
  show.value = null
  theatre.quit()
}

export function takeShowInput(): Input {
  return show.value?.inputs[theatre.run?.current.tick ?? 0] ?? 0
}
