import { Tile } from '../../level/legend'
import { cellsOf } from '../../level/level'
import type { Mechanic, Sensor } from '../mechanic'
import { boxOf, grown, middleOf } from '../shapes'
import type { State } from '../state'
import { emit } from '../turn'

/** `index` counts a level's keys in reading order. */
export function holdsKey(state: State, index: number): boolean {
  return (state.keys & (1 << index)) !== 0
}

/**
 * Doors are solid until the player brings every key in the level to one of them; then all open.
 * Keys and open doors outlast a hit, so a checkpoint on either side of a door is never a trap.
 */
export const door: Mechanic = {
  tiles: [Tile.key, Tile.door],
  helps: [Tile.key],
  surface: { solid: (state, _column, _row, tile) => tile === Tile.door && !state.doorsOpen },
  build(level, tuning) {
    const keys = cellsOf(level, Tile.key).map((cell, index): Sensor => ({
      reach: grown(boxOf(cell), -2),
      touched(turn) {
        if (holdsKey(turn.state, index)) return
        turn.state.keys |= 1 << index
        emit(turn, 'key-taken', middleOf(cell))
      },
    }))
    const allKeys = (1 << keys.length) - 1
    const locks = cellsOf(level, Tile.door).map((cell): Sensor => ({
      reach: grown(boxOf(cell), tuning.doorReach),
      touched(turn) {
        if (turn.state.doorsOpen || allKeys === 0 || turn.state.keys !== allKeys) return
        turn.state.doorsOpen = true
        emit(turn, 'door-opened', middleOf(cell))
      },
    }))
    return { sensors: [...keys, ...locks], mode: (state) => state.keys * 2 + Number(state.doorsOpen) }
  },
}
