import { effects, type EffectName } from '../../src/audio/effects'
import { Mixer } from '../../src/audio/mixer'
import { warmUp } from '../../src/audio/speaker'
import { tunes } from '../../src/audio/tunes/all'

const PULSE_MS = 100
const PULSES_A_TUNE = 60

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Runs in a browser: plays each tune with ten effects a second, and gives each call's milliseconds by its kind. */
export async function timeCalls(): Promise<{ times: Record<string, number[]>; seconds: number }> {
  const times: Record<string, number[]> = {}
  function timed<T>(kind: string, work: () => T): T {
    const start = performance.now()
    const result = work()
    ;(times[kind] ??= []).push(performance.now() - start)
    return result
  }

  const names = Object.keys(effects) as EffectName[]
  const mix = { tune: tunes.title, musicVolume: 1, effectsVolume: 1, ducked: false }
  warmUp()
  await wait(1500)
  const mixer = timed('Opening the context and the mixer', () => new Mixer(new AudioContext(), mix))
  for (const tune of Object.values(tunes)) {
    mixer.set({ ...mix, tune })
    for (let pulse = 0; pulse < PULSES_A_TUNE; pulse++) {
      await wait(PULSE_MS)
      timed('Queueing music', () => mixer.keepUp())
      timed('Playing an effect', () => mixer.play(names[pulse % names.length] as EffectName))
    }
  }
  return { times, seconds: (Object.keys(tunes).length * PULSES_A_TUNE * PULSE_MS) / 1000 }
}
