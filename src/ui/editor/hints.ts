import { Tile } from '../../level/legend'

/** What the name of a tile does not tell. A tile with no line here is in the palette all the same. */
export const hints: Readonly<Partial<Record<Tile, string>>> = {
  [Tile.start]: 'Painting it moves it.',
  [Tile.screw]: 'An optional prize. One a level.',
  [Tile.plank]: 'Jump through it from below.',
  [Tile.railSaw]: 'Paint a rail beside it.',
  [Tile.platform]: 'Paint a rail beside it.',
  [Tile.railAcross]: 'Leads from a saw or a platform.',
  [Tile.railDown]: 'Leads from a saw or a platform.',
  [Tile.offbeatVent]: 'Burns while the others rest.',
  [Tile.door]: 'Opens to whoever has every key.',
  [Tile.swapIn]: 'Swaps on each jump.',
  [Tile.swapOut]: 'Swaps on each jump.',
  [Tile.refill]: 'One more jump, in mid-air.',
}
