import type { Tune } from '../audio/tune'
import { worlds } from '../content/manifest'
import type { Look } from '../render/art/look'
import type { Land } from './land'

// Each part of a theme is a download of its own: a level's first frame needs no tune and no map.

const themeOf = (world: number): string => worlds.find(({ number }) => number === world)!.theme

export async function loadLook(world: number): Promise<Look> {
  const { look }: { look: Look } = await import(`./${themeOf(world)}/look.ts`)
  return look
}

/** The same, once for each world. A service keeps the map, and the title's script has no room for VueUse's `useMemoize`. */
export function loadLookOnce(asked: Map<number, Promise<Look>>, world: number): Promise<Look> {
  if (!asked.has(world)) asked.set(world, loadLook(world))
  return asked.get(world)!
}

export async function loadTune(world: number): Promise<Tune> {
  const { tune }: { tune: Tune } = await import(`./${themeOf(world)}/tune.ts`)
  return tune
}

export async function loadLand(world: number): Promise<Land> {
  const { land }: { land: Land } = await import(`./${themeOf(world)}/land.ts`)
  return land
}
