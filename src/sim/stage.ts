import { legend, Tile } from '../level/legend'
import { hasTile, type Level } from '../level/level'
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

/** A level made ready for `step`. Nothing in it changes during play. */
export interface Stage {
  readonly level: Level
  readonly tuning: Tuning
  /** One for each cell, row by row. */
  readonly colliders: readonly (Collider | undefined)[]
  readonly hazardsNear: Nearby<Hazard>
  readonly sensorsNear: Nearby<Sensor>
  readonly carriersNear: Nearby<Carrier>
  readonly hooks: { readonly [Name in Hook]: readonly NonNullable<Parts[Name]>[] }
  /** Ticks after which everything on a beat repeats; 1 where nothing moves. */
  readonly period: number
}

type Hook = 'jumped' | 'ticked' | 'mode' | 'countdowns'

const colliderOf = new Map<string, Collider>()
for (const tile of Object.values(Tile)) {
  const surface = mechanics.find(({ tiles }) => tiles.includes(tile))?.surface
  const solid = legend[tile].solid ?? surface?.solid
  if (solid || surface)
    colliderOf.set(tile, { tile, solid, ledge: surface?.ledge, stoodOn: surface?.stoodOn })
}

export function buildStage(level: Level, tuning: Tuning = defaultTuning): Stage {
  const built = mechanics
    .filter(({ tiles }) => tiles.some((tile) => hasTile(level, tile)))
    .flatMap(({ build }) => build?.(level, tuning) ?? [])
  return {
    level,
    tuning,
    colliders: Array.from(level.rows.join(''), (tile) => colliderOf.get(tile)),
    hazardsNear: indexNearby(
      level,
      built.flatMap((parts) => parts.hazards ?? []),
    ),
    sensorsNear: indexNearby(
      level,
      built.flatMap((parts) => parts.sensors ?? []),
    ),
    carriersNear: indexNearby(
      level,
      built.flatMap((parts) => parts.carriers ?? []),
    ),
    hooks: {
      jumped: built.flatMap((parts) => parts.jumped ?? []),
      ticked: built.flatMap((parts) => parts.ticked ?? []),
      mode: built.flatMap((parts) => parts.mode ?? []),
      countdowns: built.flatMap((parts) => parts.countdowns ?? []),
    },
    period: built.flatMap((parts) => parts.periods ?? []).reduce(commonMultiple, 1),
  }
}

function commonMultiple(a: number, b: number): number {
  let divisor = a
  for (let rest = b; rest > 0;) [divisor, rest] = [rest, divisor % rest]
  return Math.min((a / divisor) * b, Number.MAX_SAFE_INTEGER)
}
