// A pitch is a MIDI number: 60 is middle C, and 12 more is an octave up.

export interface Chord {
  /** Pitch classes (0 is C), from the root up. */
  readonly tones: readonly number[]
  readonly bass: number
}

/** Semitones above the root. */
const qualities: Readonly<Record<string, readonly number[]>> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  dim: [0, 3, 6],
  sus: [0, 5, 7],
}

function semitonesOf(name: string): number {
  return 'c d ef g a b'.indexOf(name.charAt(0).toLowerCase()) + (name[1] === '#' ? 1 : name[1] ? -1 : 0)
}

/** Reads `c4`, `f#5` or `bb3`. */
export function pitchOf(text: string): number {
  const [, name, octave] = /^([a-g][#b]?)(\d)$/.exec(text) ?? []
  if (!name) throw new Error(`"${text}" is not a note.`)
  return semitonesOf(name) + 12 * (Number(octave) + 1)
}

/** Reads `C`, `F#dim` or `Am/E`. */
export function chordOf(text: string): Chord {
  const [, root, quality = '', bass] = /^([A-G][#b]?)(\w*)(?:\/([A-G][#b]?))?$/.exec(text) ?? []
  const steps = qualities[quality]
  if (!root || !steps) throw new Error(`"${text}" is not a chord.`)
  return { tones: steps.map((step) => (semitonesOf(root) + step) % 12), bass: semitonesOf(bass ?? root) }
}

/** The lowest pitch of a class that is not under `floor`. */
export function above(floor: number, pitchClass: number): number {
  return floor + ((((pitchClass - floor) % 12) + 12) % 12)
}

export function hzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12)
}
