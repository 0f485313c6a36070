import type { Tone } from './tone'

/** The tones of one note. What is struck rings for its own time, whatever the note's length. */
export type Instrument = (hz: number, seconds: number) => Tone[]

/** A marimba's bar is carved so that its first overtone lies two octaves up. */
export const marimba: Instrument = (hz) => [
  { hz, level: 1, decay: 1 },
  { hz: hz * 4, level: 0.2, decay: 0.16 },
]

export const kalimba: Instrument = (hz) => [
  { hz, level: 0.8, decay: 1.7 },
  { hz: hz * 2, level: 0.16, decay: 0.7 },
  { hz: hz * 5.4, level: 0.07, decay: 0.08 },
]

export const musicBox: Instrument = (hz) => [
  { hz, level: 0.7, decay: 2 },
  { hz: hz * 3, level: 0.12, decay: 0.8 },
  { hz: hz * 6.27, level: 0.05, decay: 0.2 },
]

export const pluck: Instrument = (hz) => [{ wave: 'triangle', hz, level: 1, decay: 0.7 }]

/** Two pipes a hair apart beat against each other, which stands in for breath. */
export const whistle: Instrument = (hz, seconds) => [
  { hz, level: 0.36, attack: 0.04, hold: seconds * 0.7, decay: 0.45 },
  { wave: 'triangle', hz: hz + 4, level: 0.09, attack: 0.1, hold: seconds * 0.6, decay: 0.4 },
]

export const harmonium: Instrument = (hz, seconds) => [
  { wave: 'triangle', hz, level: 0.5, attack: seconds * 0.3, hold: seconds * 0.55, decay: 0.9 },
]

/** A phone's speaker cannot play the fundamental, so the overtones carry the line. */
export const bass: Instrument = (hz, seconds) => [
  { wave: 'triangle', hz, level: 0.8, attack: 0.01, hold: seconds * 0.25, decay: 0.5 + seconds },
  { hz: hz * 2, level: 0.4, attack: 0.01, decay: 0.5 + seconds },
]

export const woodblock: Instrument = (hz) => [
  { hz, toHz: hz * 0.95, level: 1, attack: 0.002, decay: 0.09 },
  { hz: hz * 2.6, level: 0.35, attack: 0.002, decay: 0.04 },
]

export const drum: Instrument = (hz) => [{ hz: hz * 1.5, toHz: hz * 0.8, level: 1, decay: 0.35 }]
