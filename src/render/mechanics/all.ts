import { belt } from './belt'
import { board } from './board'
import { cannon } from './cannon'
import { checkpoint } from './checkpoint'
import { door } from './door'
import type { Drawing } from './drawing'
import { flag } from './flag'
import { plank } from './plank'
import { platform } from './platform'
import { railSaw } from './railSaw'
import { refill } from './refill'
import { saw } from './saw'
import { screw } from './screw'
import { spring } from './spring'
import { swap } from './swap'
import { vent } from './vent'

/** Later ones are drawn over earlier ones. */
export const drawings: readonly Drawing[] = [
  plank,
  railSaw,
  platform,
  belt,
  board,
  spring,
  checkpoint,
  door,
  swap,
  refill,
  screw,
  vent,
  cannon,
  saw,
  flag,
]
