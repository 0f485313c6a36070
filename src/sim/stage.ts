import { legend, Tile } from '../level/legend'
import { hasTile, type Level } from '../level/level'
import { indexBeats, periodOf, type Beat } from './beats'
import type { Carrier, Hazard, Parts, Sensor, Surface, When } from './mechanic'
import { mechanics } from './mechanics/all'
import { indexNearby, type Nearby } from './nearby'
import { defaultTuning, type Tuning } from './tuning'

/** A tile that collides, with every field present so that the hot loop sees one shape of object. */
export interface Collider {
  readonly tile: Tile
  readonly solid: When | undefined
  readonly ledge: When | undefined
  readonly stoodOn: Surface['stoodOn']
}

type Hook =
  | 'steers'
  | 'jumped'
  | 'checkpointed'
  | 'hit'
  | 'ticked'
  | 'barsFlag'
  | 'inView'
  | 'mode'
  | 'countdowns'
  | 'ticksToWait'

/** A level made ready for `step`. Nothing in it changes during play. */
export interface Stage extends Required<
  Pick<Parts, 'hazards' | 'carriers' | 'throws' | 'errands' | 'barriers' | 'ends'>
> {
  readonly level: Level
  readonly tuning: Tuning
  /** One for each cell, row by row. */
  readonly colliders: readonly (Collider | undefined)[]
  readonly hazardsNear: Nearby<Hazard>
  readonly sensorsNear: Nearby<Sensor>
  readonly carriersNear: Nearby<Carrier>
  readonly beatsNear: Nearby<Beat>
  readonly hooks: { readonly [Name in Hook]: readonly NonNullable<Parts[Name]>[] }
  /** Ticks after which everything on a beat repeats, as far as beats.ts follows it; 1 where nothing moves. */
  readonly period: number
}

const colliderOf = new Map<string, Collider>()
for (const tile of Object.values(Tile)) {
  const surface = mechanics.find(({ tiles }) => tiles.includes(tile))?.surface
  const solid = legend[tile].solid ?? surface?.solid
  if (solid || surface)
    colliderOf.set(tile, { tile, solid, ledge: surface?.ledge, stoodOn: surface?.stoodOn })
}

// Like colliders, these get every field.
function wholeHazard({ reach, period, wiring, shapeAt, stomped, shotSpeed }: Hazard): Hazard {
  return { reach, period, wiring, shapeAt, stomped, shotSpeed }
}

function wholeSensor({ reach, period, wiring, from, touched }: Sensor): Sensor {
  return { reach, period, wiring, from, touched }
}

export function buildStage(level: Level, tuning: Tuning = defaultTuning): Stage {
  const built = mechanics
    .filter(({ tiles }) => tiles.some((tile) => hasTile(level, tile)))
    .flatMap(({ build }) => build?.(level, tuning) ?? [])
  const all = <T>(pick: (parts: Parts) => T | readonly T[] | undefined): T[] =>
    ([] as T[]).concat(...built.map((parts) => pick(parts) ?? []))
  const hazards = all((parts) => parts.hazards).map(wholeHazard)
  const sensors = all((parts) => parts.sensors).map(wholeSensor)
  const carriers = all((parts) => parts.carriers)
  const placed = [...hazards, ...sensors, ...carriers]
  return {
    level,
    tuning,
    colliders: level.rows
      .join('')
      .split('')
      .map((tile) => (tile === Tile.air ? undefined : colliderOf.get(tile))),
    hazards,
    carriers,
    hazardsNear: indexNearby(level, hazards),
    sensorsNear: indexNearby(level, sensors),
    carriersNear: indexNearby(level, carriers),
    beatsNear: indexBeats(level, placed),
    hooks: {
      steers: all((parts) => parts.steers),
      jumped: all((parts) => parts.jumped),
      checkpointed: all((parts) => parts.checkpointed),
      hit: all((parts) => parts.hit),
      ticked: all((parts) => parts.ticked),
      barsFlag: all((parts) => parts.barsFlag),
      inView: all((parts) => parts.inView),
      ticksToWait: all((parts) => parts.ticksToWait),
      mode: all((parts) => parts.mode),
      countdowns: all((parts) => parts.countdowns),
    },
    period: periodOf(placed),
    throws: all((parts) => parts.throws),
    errands: all((parts) => parts.errands),
    barriers: all((parts) => parts.barriers),
    ends: all((parts) => parts.ends),
  }
}
