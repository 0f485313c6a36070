import { Tile } from '../../level/legend'
import type { Mechanic } from '../mechanic'

/** Holds from above; from below and from the side it is air. */
export const plank: Mechanic = { tiles: [Tile.plank], helps: [Tile.plank], surface: { ledge: true } }
