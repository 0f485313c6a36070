import type { Level } from '../level/level'
import { parseLevel } from '../level/levelText'

/** What a new level starts as: small enough to see whole on a phone, and won as it stands. */
export const starterLevel: Level = parseLevel(`name: My level
${'......................\n'.repeat(9)}..P................F..
######################
######################`)
