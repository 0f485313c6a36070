import type { World } from '../../../level/level'
import type { Look } from '../look'
import { yard } from './yard/look'

export const looks: Readonly<Record<World, Look>> = { 1: yard, 2: yard, 3: yard, 4: yard }
