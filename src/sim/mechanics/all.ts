import type { Mechanic } from '../mechanic'
import { belt } from './belt'
import { board } from './board'
import { cannon } from './cannon'
import { checkpoint } from './checkpoint'
import { door } from './door'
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

/** Within a tick, mechanics act in this order. */
export const mechanics: readonly Mechanic[] = [
  plank,
  saw,
  spring,
  railSaw,
  platform,
  belt,
  cannon,
  board,
  vent,
  door,
  swap,
  refill,
  checkpoint,
  screw,
  flag,
]
