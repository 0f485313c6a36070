/** Runs in the page before the game, and notes what it asks of Web Audio. Nothing is faked. */
export function installWiretap() {
  const contexts = []
  const next = new WeakMap()
  const oscillatorOf = new WeakMap()
  /** The pitches given to oscillators: for each tune by its fader, and for each effect. */
  const tunes = new Map()
  const effects = []
  let effect
  let meter

  window.AudioContext = class extends AudioContext {
    constructor() {
      super()
      contexts.push(this)
      meter = new AnalyserNode(this)
    }

    // The mixer reads the clock once for an effect, before its tones.
    get currentTime() {
      effect = undefined
      return super.currentTime
    }
  }
  const { connect } = AudioNode.prototype
  AudioNode.prototype.connect = function (into) {
    next.set(this, into)
    if (this instanceof OscillatorNode) oscillatorOf.set(this.frequency, this)
    if (into instanceof AudioDestinationNode) connect.call(this, meter)
    return connect.call(this, into)
  }
  const { setValueAtTime } = AudioParam.prototype
  AudioParam.prototype.setValueAtTime = function (value, when) {
    const bus = next.get(next.get(oscillatorOf.get(this)))
    if (bus instanceof GainNode) tunes.set(bus, [...(tunes.get(bus) ?? []), value])
    if (bus instanceof StereoPannerNode) {
      if (!effect) effects.push((effect = []))
      effect.push(value)
    }
    return setValueAtTime.call(this, value, when)
  }

  window.__sound = () => {
    const samples = new Float32Array(2048)
    meter?.getFloatTimeDomainData(samples)
    const fader = [...tunes.keys()].at(-1)
    return {
      states: contexts.map(({ state }) => state),
      audible: samples.some((sample) => Math.abs(sample) > 0.001),
      tunes: [...tunes.values()],
      effects,
      musicLevel: fader && next.get(fader).gain.value,
    }
  }
  window.__interrupt = () => contexts[0].suspend()
}
