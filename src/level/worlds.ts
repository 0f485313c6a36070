import type { World } from './level'

export const worlds: readonly World[] = [1, 2, 3, 4]

export const worldNames: Readonly<Record<World, string>> = {
  1: 'Lumber Yard',
  2: 'Sawmill',
  3: 'Kiln',
  4: 'Clock Tower',
}

const LEVELS_A_WORLD = 10

export function levelIdsOf(world: World): string[] {
  return Array.from({ length: LEVELS_A_WORLD }, (_, index) => `${world}-${index + 1}`)
}

/** The campaign, in the order it is played. */
export const levelIds: readonly string[] = worlds.flatMap(levelIdsOf)

export function worldOf(id: string): World {
  return Number(id[0]) as World
}

export function levelAfter(id: string): string | undefined {
  return levelIds[levelIds.indexOf(id) + 1]
}
