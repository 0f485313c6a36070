import { Tile } from '../../level/legend'
import { cellsOf } from '../../level/level'
import type { Mechanic } from '../mechanic'
import { boxOf, middleOf } from '../shapes'
import { ageOf, hashTimers, stillRunning } from '../timers'
import { emit } from '../turn'

/** Gives one jump in mid-air, which lasts until it is used or the player lands. The refill grows back. */
export const refill: Mechanic = {
  tiles: [Tile.refill],
  helps: [Tile.refill],
  build: (level, tuning) => ({
    sensors: cellsOf(level, Tile.refill).map((cell) => ({
      reach: boxOf(cell),
      touched(turn) {
        const { state } = turn
        const spent = ageOf(state.spentRefills, cell.column, cell.row, state.clock) !== undefined
        if (spent || state.airJump || state.onGround) return
        state.airJump = true
        state.spentRefills = [...state.spentRefills, { ...cell, since: state.clock }]
        emit(turn, 'refilled', middleOf(cell))
      },
    })),
    ticked({ state }) {
      state.spentRefills = stillRunning(state.spentRefills, state.clock, tuning.refillTicks)
    },
    mode: (state) => Number(state.airJump),
    countdowns: (state) => hashTimers(state.spentRefills, state.clock),
  }),
}
