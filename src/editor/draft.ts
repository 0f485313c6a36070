import type { Cell, Level } from '../level/level'
import { MOST_STEPS, stepBetween, takeStep, type Step } from './history'
import { floated, setDown, type Piece, type Selection } from './selection'

/** A level being built, with its history. Like everything in this folder, it is never changed in place. */
export interface Draft {
  readonly level: Level
  readonly selection: Selection | null
  /** In both, the nearest step is the last. */
  readonly past: readonly Step[]
  readonly future: readonly Step[]
}

export function draftOf(level: Level): Draft {
  return { level, selection: null, past: [], future: [] }
}

/** One step of undo, unless nothing changed. */
export function edited(draft: Draft, name: string, level: Level, selection: Selection | null = null): Draft {
  const back = stepBetween(level, draft.level, name)
  if (!back) return { ...draft, selection }
  return { level, selection, past: [...draft.past, back].slice(-MOST_STEPS), future: [] }
}

export function undone(draft: Draft): Draft {
  return travelled(draft, 'past', 'future')
}

export function redone(draft: Draft): Draft {
  return travelled(draft, 'future', 'past')
}

function travelled(draft: Draft, into: 'past' | 'future', from: 'past' | 'future'): Draft {
  const step = draft[into].at(-1)
  if (!step) return draft
  const level = takeStep(draft.level, step)
  const back = stepBetween(level, draft.level, step.name) ?? []
  return {
    ...draft,
    level,
    selection: null,
    [into]: draft[into].slice(0, -1),
    [from]: draft[from].concat(back),
  }
}

export function withoutSelected(draft: Draft): Draft {
  return draft.selection ? edited(draft, 'deleting', draft.selection.under) : draft
}

/** The pasted piece is left selected, ready to be moved. */
export function pasted(draft: Draft, piece: Piece, corner: Cell): Draft {
  const selection = floated(draft.level, piece, corner)
  return edited(draft, 'pasting', setDown(selection), selection)
}
