import type { Input } from '../../../src/sim/input'
import { cpuOf, garbageOf, median, type Tab } from './tab'

export interface FrameCost {
  /** A frame's main-thread milliseconds, and bytes of garbage. */
  readonly cpu: number
  readonly garbage: number
  /** The most in any frame. */
  readonly draws: number
}

/** Frames played before measuring, so that the engine has compiled what it will. */
const WARM_UP = 1200
const RUNS = 3

/** `rewind` puts the page back at its start, with the clock held. */
export async function frameCost(
  { page, cdp }: Tab,
  inputs: readonly Input[],
  rewind: () => Promise<void>,
): Promise<FrameCost> {
  const play = (): Promise<number> => page.evaluate((each) => window.__probe.play(each), inputs)
  const blind = (value: boolean): Promise<unknown> =>
    page.evaluate((each) => (window.__probe.blind = each), value)
  let draws = 0
  await blind(true)
  for (let frames = 0; frames < WARM_UP; frames += inputs.length) {
    await rewind()
    draws = await play()
  }
  await rewind()
  const garbage = (await garbageOf(cdp, play)) / inputs.length

  await blind(false)
  const times: number[] = []
  for (let run = 0; run < RUNS; run++) {
    await rewind()
    times.push((await cpuOf(cdp, play)) / inputs.length)
  }
  return { cpu: median(times), garbage, draws }
}
