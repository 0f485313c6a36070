import { clockTower } from './clockTower'
import { kiln } from './kiln'
import { lumberYard } from './lumberYard'
import { sawmill } from './sawmill'
import { title } from './title'

/** The title's tune, and each world's by its number. */
export const tunes = { title, 1: lumberYard, 2: sawmill, 3: kiln, 4: clockTower } as const
