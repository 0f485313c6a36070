import { hzOf } from './pitch'
import { barsOf, type Note, type Tune } from './tune'
import { Voices } from './voices'

/** Seconds of music kept queued, so that a busy main thread leaves no gap. */
const AHEAD = 1
/** Seconds more that are queued each time. A few large helpings cost far less than many small ones. */
const HELPING = 2
/** Seconds for the tune before to fade. */
const COUNT_IN = 0.3

function* forEver(tune: Tune, start: number): Generator<[when: number, note: Note], never> {
  for (;;) {
    for (const { melody, backing, seconds } of barsOf(tune)) {
      for (const note of [...melody, ...backing].sort((a, b) => a.at - b.at)) yield [start + note.at, note]
      start += seconds
    }
  }
}

/** A tune being played round and round. Notes ring on over the repeat, so there is no seam to click. */
export class Performance {
  private readonly fader: GainNode
  private readonly voices: Voices
  private readonly notes: ReturnType<typeof forEver>
  private next: [when: number, note: Note]

  constructor(
    readonly tune: Tune,
    into: AudioNode,
  ) {
    this.fader = new GainNode(into.context)
    this.fader.connect(into)
    this.voices = new Voices(this.fader)
    this.notes = forEver(tune, into.context.currentTime + COUNT_IN)
    this.next = this.notes.next().value
  }

  /** Queues the notes that are nearly due. Call it several times a second. */
  keepUp(): void {
    const now = this.fader.context.currentTime
    if (this.next[0] > now + AHEAD) return
    for (; this.next[0] < now + AHEAD + HELPING; this.next = this.notes.next().value) {
      const [when, { instrument, pitch, level, seconds }] = this.next
      // Notes missed in a long stall are dropped: played late, they would all sound at once.
      if (when < now) continue
      for (const tone of instrument(hzOf(pitch), seconds)) this.voices.play(tone, when, level)
    }
  }

  fadeOut(): void {
    this.fader.gain.setTargetAtTime(0, this.fader.context.currentTime, COUNT_IN / 3)
    this.voices.dismiss()
  }
}
