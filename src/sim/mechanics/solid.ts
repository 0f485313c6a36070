import { Tile } from '../../level/legend'
import type { Mechanic } from '../mechanic'

export const solid: Mechanic = { tiles: [Tile.solid], surface: { solid: true } }
