import type { World } from '../../../level/level'
import type { Land } from './cutouts'
import { clockTower } from './clockTower'
import { kiln } from './kiln'
import { lumberYard } from './lumberYard'
import { sawmill } from './sawmill'

export const lands: Readonly<Record<World, Land>> = { 1: lumberYard, 2: sawmill, 3: kiln, 4: clockTower }
