import { Tile } from '../../level/legend'
import type { Mechanic } from '../mechanic'
import { middleOf } from '../shapes'
import { ageOf, hashTimers, stillRunning } from '../timers'
import { emit } from '../turn'

/** A plank that cracks when stood on, falls half a second later, and comes back. */
export const board: Mechanic = {
  tiles: [Tile.board],
  helps: [Tile.board],
  surface: {
    ledge: (state, column, row) => ageOf(state.fallenBoards, column, row, state.clock) === undefined,
    stoodOn(turn, column, row) {
      const { state } = turn
      if (ageOf(state.crackedBoards, column, row, state.clock) !== undefined) return
      state.crackedBoards = [...state.crackedBoards, { column, row, since: state.clock }]
      emit(turn, 'board-cracked', middleOf({ column, row }))
    },
  },
  build: (_level, tuning) => ({
    ticked(turn) {
      const { state } = turn
      const holding = stillRunning(state.crackedBoards, state.clock, tuning.boardCrackTicks)
      state.fallenBoards = stillRunning(state.fallenBoards, state.clock, tuning.boardGoneTicks)
      if (holding === state.crackedBoards) return
      for (const { column, row } of state.crackedBoards.filter((cracked) => !holding.includes(cracked))) {
        state.fallenBoards = [...state.fallenBoards, { column, row, since: state.clock }]
        emit(turn, 'board-fell', middleOf({ column, row }))
      }
      state.crackedBoards = holding
    },
    countdowns: ({ crackedBoards, fallenBoards, clock }) =>
      hashTimers(crackedBoards, clock) + 31 * hashTimers(fallenBoards, clock),
  }),
}
