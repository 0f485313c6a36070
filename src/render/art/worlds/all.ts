import type { World } from '../../../level/level'
import type { Look } from '../look'
import { kiln } from './kiln/look'
import { mill } from './mill/look'
import { tower } from './tower/look'
import { yard } from './yard/look'

export const looks: Readonly<Record<World, Look>> = { 1: yard, 2: mill, 3: kiln, 4: tower }
