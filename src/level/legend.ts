/** Every tile of a level, by the character that stands for it in level text. The reader takes letters as capitals. */
export const Tile = {
  air: '.',
  solid: '#',
  start: 'P',
  flag: 'F',
  checkpoint: 'C',
  screw: '$',
  saw: '*',
  plank: '=',
  spring: '^',
  railSaw: '@',
  platform: 'M',
  railAcross: '-',
  railDown: '|',
  beltLeft: '<',
  beltRight: '>',
  cannonLeft: '{',
  cannonRight: '}',
  board: '%',
  vent: 'V',
  offbeatVent: 'W',
  key: 'K',
  door: 'D',
  swapIn: 'A',
  swapOut: 'B',
  refill: '+',
} as const

export type Tile = (typeof Tile)[keyof typeof Tile]

export interface LegendEntry {
  /** What players call it. */
  readonly name: string
  /** How many a level may hold, where that is limited. */
  readonly most?: number
  /** It never gives way: it stops the player, shots and flames, and is set into the terrain. */
  readonly solid?: true
}

export const legend: Readonly<Record<Tile, LegendEntry>> = {
  [Tile.air]: { name: 'air' },
  [Tile.solid]: { name: 'solid', solid: true },
  [Tile.start]: { name: 'start', most: 1 },
  [Tile.flag]: { name: 'flag' },
  [Tile.checkpoint]: { name: 'checkpoint' },
  [Tile.screw]: { name: 'brass screw', most: 1 },
  [Tile.saw]: { name: 'saw' },
  [Tile.plank]: { name: 'plank' },
  [Tile.spring]: { name: 'spring' },
  [Tile.railSaw]: { name: 'saw on a rail' },
  [Tile.platform]: { name: 'moving platform' },
  [Tile.railAcross]: { name: 'rail across' },
  [Tile.railDown]: { name: 'rail up and down' },
  [Tile.beltLeft]: { name: 'belt to the left', solid: true },
  [Tile.beltRight]: { name: 'belt to the right', solid: true },
  [Tile.cannonLeft]: { name: 'cannon facing left', solid: true },
  [Tile.cannonRight]: { name: 'cannon facing right', solid: true },
  [Tile.board]: { name: 'crumbling board' },
  [Tile.vent]: { name: 'flame vent', solid: true },
  [Tile.offbeatVent]: { name: 'off-beat flame vent', solid: true },
  // The solver weighs every order in which the keys can be fetched.
  [Tile.key]: { name: 'key', most: 8 },
  [Tile.door]: { name: 'door' },
  [Tile.swapIn]: { name: 'swap block, in at first' },
  [Tile.swapOut]: { name: 'swap block, out at first' },
  [Tile.refill]: { name: 'jump refill' },
}

export const solidTiles: readonly Tile[] = Object.values(Tile).filter((tile) => legend[tile].solid)

export function isTile(character: string): character is Tile {
  return Object.hasOwn(legend, character)
}
