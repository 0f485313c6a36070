import type { Drawing } from './drawing'
import { flag } from './flag'
import { saw } from './saw'

/** Later ones are drawn over earlier ones. */
export const drawings: readonly Drawing[] = [saw, flag]
