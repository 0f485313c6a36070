import type { Offset } from './earshot'
import type { EffectName } from './effects'
import { Mixer, type Mix } from './mixer'

/** A touch counts as a gesture when it lifts. Safari resumes sound only from inside one of these. */
const gestures = ['keydown', 'pointerup', 'touchend', 'click']
/** The music is looked after this often. A change of tune waits for the next pulse. */
export const PULSE_MILLISECONDS = 400

/**
 * Chromium blocks the page's first `new AudioContext()` for several frames while its audio process starts.
 * Asking for the devices starts it in the background, with no prompt; the answer is not read. Plain HTTP has no such call.
 */
export function warmUp(): void {
  navigator.mediaDevices?.enumerateDevices().catch(() => {})
}

/** The live AudioContext. It opens after the first gesture, and runs only while there is someone to hear it. */
export class Speaker {
  private live: { readonly context: AudioContext; readonly mixer: Mixer } | undefined
  private readonly closing = new AbortController()
  private readonly pulse = setInterval(() => this.keepUp(), PULSE_MILLISECONDS)

  constructor(private mix: Mix) {
    const options = { capture: true, passive: true, signal: this.closing.signal }
    for (const type of [...gestures, 'visibilitychange']) addEventListener(type, this.settle, options)
    warmUp()
  }

  set(mix: Mix): void {
    this.mix = mix
    this.live?.mixer.set(mix)
    this.settle()
  }

  play(name: EffectName, offset?: Offset): void {
    // A stopped context would save its effects up, and play them all on waking.
    if (this.live?.context.state === 'running') this.live.mixer.play(name, offset)
  }

  close(): void {
    clearInterval(this.pulse)
    this.closing.abort()
    void this.live?.context.close()
  }

  private get wanted(): boolean {
    return !document.hidden && this.mix.musicVolume + this.mix.effectsVolume > 0
  }

  private keepUp(): void {
    // A pad's press, where it counts as a gesture, fires no event; nor does a gesture made before this loaded.
    if (!this.live) this.settle()
    else if (this.wanted && this.live.context.state === 'running') this.live.mixer.keepUp()
  }

  /** Brings the context into the state that it should be in. Suspending stops its clock, so the tune keeps its place. */
  private readonly settle = (): void => {
    const { wanted } = this
    // Browsers warn of a context that is opened before any gesture.
    if (wanted && !this.live && navigator.userActivation?.hasBeenActive !== false) this.open()
    const context = this.live?.context
    if (!context || wanted === (context.state === 'running')) return
    // iOS refuses for as long as a call interrupts it. The next gesture or change of state asks again.
    context[wanted ? 'resume' : 'suspend']().catch(() => {})
  }

  private open(): void {
    const context = new AudioContext()
    context.addEventListener('statechange', this.settle, { signal: this.closing.signal })
    this.live = { context, mixer: new Mixer(context, this.mix) }
  }
}
