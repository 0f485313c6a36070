import { computed, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { wholeOf, type Area } from '../../editor/area'
import { edited, pasted, redone, undone, withoutSelected, type Draft } from '../../editor/draft'
import { select, type Piece } from '../../editor/selection'
import { beginStroke, endStroke, extendStroke, type Stroke, type Tool } from '../../editor/stroke'
import { Tile } from '../../level/legend'
import { cellsOf, type Cell, type Level } from '../../level/level'
import { orRefusal, Refusal } from '../../level/refusal'

export interface Desk {
  readonly tool: ShallowRef<Tool | 'pan'>
  readonly tile: ShallowRef<Tile>
  readonly cursor: ShallowRef<Cell>
  readonly stroke: ShallowRef<Stroke | null>
  /** The level and the marked rectangle, with the stroke under way. */
  readonly shown: ComputedRef<Level>
  readonly marked: ComputedRef<Area | null>
  chooseTile(tile: Tile): void
  /** Begins a stroke at the cursor, with the chosen tool unless another is given. */
  press(tool?: Tool): void
  moveTo(cell: Cell): void
  release(): void
  cancel(): void
  edit(name: string, level: Level): void
  readonly commands: Readonly<Record<Command, () => void>>
}

type Command = 'undo' | 'redo' | 'selectAll' | 'deselect' | 'copy' | 'cut' | 'paste' | 'duplicate' | 'remove'

/** Outlives the editor, so that a piece can be carried from one level to another. */
let copied: Piece | null = null

/** What fingers, the mouse, keys and pads all work on. */
export function useDesk(draft: ShallowRef<Draft>, refuse: (cause: string) => void): Desk {
  const tool = shallowRef<Tool | 'pan'>('brush')
  const tile = shallowRef<Tile>(Tile.solid)
  const cursor = shallowRef<Cell>(cellsOf(draft.value.level, Tile.start)[0] ?? { column: 0, row: 0 })
  const stroke = shallowRef<Stroke | null>(null)

  function attempt<T>(target: ShallowRef<T>, next: () => T): void {
    const result = orRefusal(next)
    if (result instanceof Refusal) refuse(result.message)
    else target.value = result
  }
  const change = (next: (now: Draft) => Draft): void => attempt(draft, () => next(draft.value))
  const cancel = (): void => void (stroke.value = null)
  const copy = (): void => void (copied = draft.value.selection?.piece ?? copied)
  const deselect = (): void => change((now) => ({ ...now, selection: null }))
  function paste(piece: Piece | null, corner: Cell): void {
    if (!piece) return
    tool.value = 'select'
    change((now) => pasted(now, piece, corner))
  }

  // A stroke builds on the draft that it began with.
  watch(draft, cancel, { flush: 'sync' })
  watch(tool, (now) => now !== 'select' && now !== 'pan' && deselect())

  return {
    tool,
    tile,
    cursor,
    stroke,
    shown: computed(() => (stroke.value ?? draft.value).level),
    marked: computed(() => (stroke.value ?? draft.value.selection)?.area ?? null),
    chooseTile(chosen) {
      tile.value = chosen
      if (tool.value !== 'rectangle') tool.value = 'brush'
    },
    press(using) {
      const chosen = using ?? tool.value
      if (chosen !== 'pan') attempt(stroke, () => beginStroke(draft.value, chosen, tile.value, cursor.value))
    },
    moveTo(cell) {
      cursor.value = cell
      attempt(stroke, () => stroke.value && extendStroke(draft.value, stroke.value, cell))
    },
    release: () => change((now) => (stroke.value ? endStroke(now, stroke.value) : now)),
    cancel,
    edit: (name, level) => change((now) => edited(now, name, level)),
    commands: {
      undo: () => change(undone),
      redo: () => change(redone),
      selectAll() {
        tool.value = 'select'
        change((now) => ({ ...now, selection: select(now.level, wholeOf(now.level)) }))
      },
      deselect,
      copy,
      cut() {
        copy()
        change(withoutSelected)
      },
      paste: () => paste(copied, cursor.value),
      duplicate() {
        const { selection } = draft.value
        if (!selection) return
        const { column, row, width } = selection.area
        paste(selection.piece, { column: column + width, row })
      },
      remove: () => change(withoutSelected),
    },
  }
}
