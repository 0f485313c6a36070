import { Tile } from '../../level/legend'
import { hasTile } from '../../level/level'
import { fightOf, type Arena } from '../../sim/bosses/fight'
import { stall } from '../catch'
import { valuesUsed } from '../valuesUsed'
import { checkpoint } from './checkpoint'
import type { Drawing, LazyDrawing } from '../drawing'
import { flag } from './flag'
import { largeSaw } from './largeSaw'
import { plank } from './plank'
import { platform } from './platform'
import { rails, railSaw } from './railSaw'
import { saw } from './saw'
import { screw } from './screw'

const lazy = (tiles: Tile | Tile[], load: LazyDrawing['load']): LazyDrawing => ({
  isUsedIn: (level) => [tiles].flat().some((tile) => hasTile(level, tile)),
  load,
})

const lazyBoss = (look: Arena['look'], load: LazyDrawing['load']): LazyDrawing => ({
  isUsedIn: (level) => fightOf(level).arenas[0]?.look === look,
  load,
})

/** Later ones are drawn over earlier ones. */
export const drawings: readonly (Drawing | LazyDrawing)[] = [
  lazy(Tile.fan, async () => (await import('./fan')).fan),
  lazy(Tile.sign, async () => (await import('./sign')).sign),
  lazy(Tile.wax, async () => (await import('./wax')).wax),
  plank,
  rails,
  railSaw,
  platform,
  lazy([Tile.beltLeft, Tile.beltRight], async () => (await import('./belt')).belt),
  lazy(Tile.board, async () => (await import('./board')).board),
  lazy(Tile.spring, async () => (await import('./spring')).spring),
  checkpoint,
  lazy(Tile.door, async () => (await import('./door')).door),
  lazy(Tile.key, async () => (await import('./door')).keys),
  lazy(Tile.gate, async () => (await import('./gate')).gate),
  lazy(Tile.switch, async () => (await import('./switch')).switches),
  lazy([Tile.swapIn, Tile.swapOut], async () => (await import('./swap')).swap),
  lazy(Tile.refill, async () => (await import('./refill')).refill),
  screw,
  lazy(Tile.press, async () => (await import('./press')).press),
  lazy(Tile.wheel, async () => (await import('./wheel')).wheel),
  lazy(Tile.pendulum, async () => (await import('./pendulum')).pendulum),
  lazy(Tile.toy, async () => (await import('./toy')).toy),
  lazy(Tile.barrel, async () => (await import('./barrel')).barrel),
  lazy([Tile.vent, Tile.offbeatVent], async () => (await import('./vent')).vent),
  lazy([Tile.cannonLeft, Tile.cannonRight], async () => (await import('./cannon')).cannon),
  largeSaw,
  {
    isUsedIn: (level) => valuesUsed(level, 'channel').size > 0,
    load: async () => (await import('./wiring')).wiring,
  },
  {
    isUsedIn: (level) => level.comingParts !== undefined,
    load: async () => (await import('./landmarks')).landmarks,
  },
  lazy(Tile.pursuer, async () => (await import('./pursuer')).pursuer),
  lazy(Tile.cage, async () => (await import('./cage')).cage),
  lazyBoss('splitter', async () => (await import('../bosses/splitter')).splitter),
  lazyBoss('saw', async () => (await import('../bosses/saw')).saw),
  lazyBoss('furnace', async () => (await import('../bosses/furnace')).furnace),
  lazyBoss('clock', async () => (await import('../bosses/clock')).clock),
  lazyBoss('robot', async () => (await import('../bosses/robot')).robot),
  lazyBoss('mill', async () => (await import('../bosses/mill')).mill),
  lazy(Tile.boss, async () => (await import('./boss')).boss),
  stall,
  saw,
  flag,
]

/** Every drawing, downloaded. */
export function loadDrawings(): Promise<Drawing[]> {
  return Promise.all(drawings.map(async (each) => ('load' in each ? each.load() : each)))
}
