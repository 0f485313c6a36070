/** One wave under one envelope. Every note and effect is a few of these. Times are in seconds. */
export interface Tone {
  /** A sine if absent. `noise` is a band of noise around `hz`. */
  readonly wave?: 'triangle' | 'noise'
  readonly hz: number
  /** The pitch that it slides to while it can still be heard: by the middle of its decay. */
  readonly toHz?: number
  readonly level: number
  /** How long after the sound's start it begins. */
  readonly after?: number
  readonly attack?: number
  readonly hold?: number
  /** How long it takes to fall by 60 dB. */
  readonly decay: number
}
