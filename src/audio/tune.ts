import type { Instrument } from './instruments'
import { above, chordOf, pitchOf, type Chord } from './pitch'

// The notation is described in docs/sound.md.

/** An accompanist, who plays one pattern over whatever chords come. */
export interface Part {
  readonly instrument: Instrument
  readonly level: number
  /** Chords are folded into the octave above this note, so they move from one to the next by small steps. */
  readonly from: string
  /** One bar. `r` is the bass note, `f` the fifth, `x` the `from` note; digits count up the folded chord. */
  readonly pattern: string
}

interface Section {
  /** A line a bar: one or two chords, `|`, then the melody in eighths. `-` holds and `.` rests. */
  readonly bars: string
  readonly lead: Instrument
  readonly backing: readonly Part[]
}

export interface Tune {
  /** Quarter notes a minute. */
  readonly tempo: number
  /** How late every second eighth comes, as a share of an eighth. */
  readonly swing?: number
  readonly sections: readonly Section[]
}

export interface Note {
  readonly instrument: Instrument
  readonly pitch: number
  readonly level: number
  /** Seconds into its bar. */
  readonly at: number
  readonly seconds: number
}

interface Bar {
  readonly seconds: number
  readonly chords: readonly Chord[]
  readonly melody: readonly Note[]
  readonly backing: readonly Note[]
}

const OFFBEAT_LEVEL = 0.8

const words = (text: string): string[] => text.trim().split(/\s+/)

function pitchesOf(word: string, { tones, bass }: Chord, floor: number): number[] {
  const folded = tones.map((tone) => above(floor, tone)).sort((a, b) => a - b)
  return [...word].map((sign) => {
    if (sign === 'x') return floor
    if (sign === 'r') return above(floor, bass)
    if (sign === 'f') return above(floor, tones[2]!)
    const index = '12345678'.indexOf(sign)
    if (index < 0) throw new Error(`"${word}" is not a step of a pattern.`)
    return folded[index % folded.length]! + 12 * Math.floor(index / folded.length)
  })
}

function barOf(line: string, { lead, backing }: Section, { tempo, swing = 0 }: Tune): Bar {
  const [harmony = '', melody = ''] = line.split('|')
  const chords = words(harmony).map(chordOf)
  const eighths = words(melody).length
  const timeOf = (step: number): number => ((step + (step % 2) * swing) * 30) / tempo

  const notesOf = (
    { instrument, level, pattern }: Omit<Part, 'from'>,
    read: (word: string, chord: Chord) => number[],
  ): Note[] =>
    words(pattern).flatMap((word, step, steps) => {
      if (steps.length !== eighths) throw new Error(`"${line.trim()}" and "${pattern}" differ in length.`)
      if (word === '.' || word === '-') return []
      let end = step + 1
      while (steps[end] === '-') end++
      return read(word, chords[Math.floor((step * chords.length) / eighths)]!).map((pitch) => ({
        instrument,
        pitch,
        level: step % 2 ? level * OFFBEAT_LEVEL : level,
        at: timeOf(step),
        seconds: timeOf(end) - timeOf(step),
      }))
    })

  return {
    seconds: timeOf(eighths),
    chords,
    melody: notesOf({ instrument: lead, level: 1, pattern: melody }, (word) => [pitchOf(word)]),
    backing: backing.flatMap((part) =>
      notesOf(part, (word, chord) => pitchesOf(word, chord, pitchOf(part.from))),
    ),
  }
}

/** Once through a tune. A bar is read only when it is asked for, so starting a tune costs no more than a bar. */
export function* barsOf(tune: Tune): Generator<Bar> {
  for (const section of tune.sections) {
    for (const line of section.bars.trim().split('\n')) yield barOf(line, section, tune)
  }
}
