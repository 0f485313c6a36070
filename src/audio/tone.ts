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

/** Quick enough to be heard as a strike, slow enough not to click. */
const STRIKE = 0.004

let noise: AudioBuffer | undefined

function whiteNoise(): AudioBuffer {
  const buffer = new AudioBuffer({ length: 16_000, sampleRate: 32_000 })
  const samples = buffer.getChannelData(0)
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1
  return buffer
}

function sourceOf({ wave }: Tone, into: AudioNode): [source: AudioScheduledSourceNode, pitch: AudioParam] {
  if (wave === 'noise') {
    const source = new AudioBufferSourceNode(into.context, { buffer: (noise ??= whiteNoise()), loop: true })
    const band = new BiquadFilterNode(into.context, { type: 'bandpass', Q: 1.2 })
    source.connect(band).connect(into)
    return [source, band.frequency]
  }
  const source = new OscillatorNode(into.context, { type: wave })
  source.connect(into)
  return [source, source.frequency]
}

/** Hands a tone to the audio thread, which makes its samples. `pitch` multiplies its frequencies. */
export function playTone(tone: Tone, into: AudioNode, when: number, loudness = 1, pitch = 1): void {
  const { hz, toHz, after = 0, attack = STRIKE, hold = 0, decay } = tone
  const level = tone.level * loudness
  const start = when + after
  const end = start + attack + hold + decay

  const envelope = new GainNode(into.context, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + attack)
    .setValueAtTime(level, start + attack + hold)
    .exponentialRampToValueAtTime(level / 1000, end)
  envelope.connect(into)

  const [source, frequency] = sourceOf(tone, envelope)
  frequency.value = hz * pitch
  if (toHz)
    frequency.setValueAtTime(hz * pitch, start).exponentialRampToValueAtTime(toHz * pitch, end - decay / 2)
  source.start(start)
  source.stop(end)
}
