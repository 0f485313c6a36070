import type { World } from '../../level/level'
import { around, picturesOf, type Pen, type Picture } from './picture'
import { wash } from './scenery'
import type { Terrain } from './terrain'

/** What a backdrop is drawn from. It lies on the canvas, not in the level; lengths are level pixels. */
export interface Vista {
  width: number
  height: number
  /** Where the scenery stands: the bottom of a wide view, and higher up a tall one, whose bottom is all ground. */
  base: number
  /** How far the camera has gone to the right, and risen above the level's floor. 0 with reduced motion. */
  across: number
  risen: number
  /** Seconds. It stands still with reduced motion. */
  time: number
  /** The share of motes and sparks to draw: 0 to 1. */
  effects: number
}

/** All that makes a world look like itself. */
export interface Look {
  readonly terrain: Terrain
  /** Stand on the ground, with their origin at their foot: small ones fit one tile, large ones three by two. */
  readonly smallProps: readonly Picture[]
  readonly largeProps: readonly Picture[]
  /** Hang from a ceiling, with their origin at the top; two tiles long at most. */
  readonly hangingProps: readonly Picture[]
  /** Set deep into the terrain, centred on a tile, to break up a large mass. */
  readonly buriedProps: readonly Picture[]
  /** Washes: from clear to the colour of the pit, and that colour alone. */
  readonly pit: Picture
  readonly abyss: Picture
  readonly backdrop: (pen: Pen, vista: Vista) => void
}

/** Declares a world's pit, from its colours top to bottom. The last one carries on below. */
export function pitOf(world: World, ...colours: string[]): Pick<Look, 'pit' | 'abyss'> {
  const picture = picturesOf(world)
  const deepest = colours.at(-1)!
  return { pit: wash(picture, ...colours), abyss: wash(picture, deepest, deepest) }
}

/** Declares a world's props, within the room that each kind is given. */
export function propsOf(
  world: World,
): Record<'small' | 'large' | 'hanging' | 'buried', (paint: Picture['paint']) => Picture> {
  const picture = picturesOf(world)
  return {
    small: (paint) => picture([-16, -28, 32, 29], paint),
    large: (paint) => picture([-46, -64, 92, 65], paint),
    hanging: (paint) => picture([-30, -1, 60, 65], paint),
    buried: (paint) => picture(around(26), paint),
  }
}
