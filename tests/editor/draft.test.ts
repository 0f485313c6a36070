import fc from 'fast-check'
import { expect, test } from 'vitest'
import { draftOf, edited, pasted, redone, undone, withoutSelected } from '../../src/editor/draft'
import { MOST_STEPS } from '../../src/editor/history'
import { renamed } from '../../src/editor/naming'
import { fillArea } from '../../src/editor/paint'
import { moveEdge } from '../../src/editor/resize'
import { beginStroke, endStroke, extendStroke } from '../../src/editor/stroke'
import { formatLevel, parseDraft } from '../../src/level/levelText'
import { Refusal } from '../../src/level/refusal'
import { anyLevel, anyTile, at, grid } from './levels'

const cell = fc
  .tuple(fc.integer({ min: -2, max: 20 }), fc.integer({ min: -2, max: 10 }))
  .map((place) => at(...place))

const anyEdit = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(fc.constantFrom('brush', 'rectangle', 'eraser', 'select', 'select'), anyTile, cell, cell)
      .map(
        ([tool, tile, from, to]) =>
          (draft) =>
            endStroke(draft, extendStroke(draft, beginStroke(draft, tool, tile, from), to)),
      ),
  },
  fc.tuple(fc.constantFrom('left', 'right', 'top', 'bottom'), fc.integer({ min: -9, max: 9 })).map(
    ([edge, tiles]) =>
      (draft) =>
        edited(draft, 'resizing', moveEdge(draft.level, edge, tiles)),
  ),
  fc.string().map((name) => (draft) => edited(draft, 'renaming', renamed(draft.level, name))),
  cell.map((corner) => (draft) => pasted(draft, draft.selection?.piece ?? ['P$K'], corner)),
  fc.constant(withoutSelected),
)

/** Every draft on the way through some edits. A refused edit changes nothing. */
const anyWork = fc
  .tuple(anyLevel, fc.array(anyEdit, { maxLength: 25, size: 'max' }))
  .map(([level, edits]) => {
    const drafts = [draftOf(level)]
    for (const edit of edits) {
      try {
        drafts.push(edit(drafts.at(-1)))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
    }
    return drafts
  })

test('no edit makes a level that its own text cannot hold', () => {
  fc.assert(
    fc.property(anyWork, (drafts) => {
      for (const { level } of drafts) expect(parseDraft(formatLevel(level))).toEqual(level)
    }),
  )
})

test('undo passes back through every level, and redo forward again', () => {
  fc.assert(
    fc.property(anyWork, (drafts) => {
      const levelAfter = (steps) => drafts.find(({ past }) => past.length === steps).level
      let draft = drafts.at(-1)
      while (draft.past.length > 0)
        expect((draft = undone(draft)).level).toEqual(levelAfter(draft.past.length))
      expect(undone(draft)).toBe(draft)
      while (draft.future.length > 0)
        expect((draft = redone(draft)).level).toEqual(levelAfter(draft.past.length))
      expect(draft.level).toEqual(drafts.at(-1).level)
    }),
  )
})

test('a new edit forgets what was undone', () => {
  const draft = undone(edited(draftOf(grid('..')), 'one', grid('#.')))
  expect(edited(draft, 'two', grid('.#')).future).toEqual([])
})

test('the oldest steps go once there are too many', () => {
  let draft = draftOf(grid('.'))
  for (let count = 0; count <= MOST_STEPS; count++) draft = edited(draft, `${count}`, grid('#*'[count % 2]))
  expect(draft.past).toHaveLength(MOST_STEPS)
  expect(draft.past[0].name).toBe('1')
})

test('a step that changes all of the largest grid is kept small, and still undoes', () => {
  const largest = moveEdge(moveEdge(grid('P*F'), 'right', 9999), 'top', 9999)
  const draft = edited(draftOf(largest), 'filling', fillArea(largest, { ...at(0, 0), ...largest }, '#'))
  expect(draft.past[0].tiles.length).toBeLessThan(10_000)
  expect(undone(draft).level).toEqual(largest)
})
