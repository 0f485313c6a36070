/** Runs in the page before the game, and notes what it asks of Web Audio. Nothing is faked. */
export function installWiretap() {
  const contexts = []
  const next = new WeakMap()
  /** The pitches of the oscillators started on each tune's fader and each effect's panner. */
  const voices = new Map()
  let meter

  window.AudioContext = class extends AudioContext {
    constructor() {
      super()
      contexts.push(this)
      meter = new AnalyserNode(this)
    }
  }
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (into) {
    next.set(this, into)
    if (into instanceof AudioDestinationNode) connect.call(this, meter)
    return connect.call(this, into)
  }
  const { start } = OscillatorNode.prototype
  OscillatorNode.prototype.start = function (when) {
    const bus = next.get(next.get(this))
    voices.set(bus, [...(voices.get(bus) ?? []), this.frequency.value])
    start.call(this, when)
  }

  window.__sound = () => {
    const samples = new Float32Array(2048)
    meter?.getFloatTimeDomainData(samples)
    const on = (Kind) => [...voices].filter(([bus]) => bus instanceof Kind)
    const [fader] = on(GainNode).at(-1) ?? []
    return {
      states: contexts.map(({ state }) => state),
      audible: samples.some((sample) => Math.abs(sample) > 0.001),
      tunes: on(GainNode).map(([, pitches]) => pitches),
      effects: on(StereoPannerNode).map(([, pitches]) => pitches),
      musicLevel: fader && next.get(fader).gain.value,
    }
  }
  window.__interrupt = () => contexts[0].suspend()
}
