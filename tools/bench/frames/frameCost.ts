import type { Input } from '../../../src/sim/input'
import { cpuOf, garbageOf, type Tab } from './tab'

/** Frames played before measuring, so that the engine has compiled what it will. */
const WARM_UP = 1200
/** The game and the bare scene take turns of this many frames, so that other work on the machine slows both alike. */
const TURN = 100

const play = ({ page }: Tab, inputs: readonly Input[]): Promise<number> =>
  page.evaluate((each) => window.__probe.play(each), inputs)

/**
 * Warms a page up, and leaves it at its start. Returns a frame's bytes of garbage, and the most draw calls in any.
 * `rewind` puts the page back at its start, with the clock held.
 */
export async function warmUp(
  tab: Tab,
  inputs: readonly Input[],
  rewind: () => Promise<void>,
): Promise<{ garbage: number; draws: number }> {
  const blind = (value: boolean): Promise<unknown> =>
    tab.page.evaluate((each) => (window.__probe.blind = each), value)
  const again = async (): Promise<void> => {
    await play(tab, [0])
    await rewind()
  }
  let draws = 0
  await blind(true)
  for (let frames = 0; frames < WARM_UP; frames += inputs.length) {
    draws = await play(tab, inputs)
    await again()
  }
  const garbage = (await garbageOf(tab.cdp, () => play(tab, inputs))) / inputs.length
  await again()
  await blind(false)
  return { garbage, draws }
}

/** Main-thread milliseconds a frame in each tab, over the same inputs. */
export async function cpuOfEach(tabs: readonly Tab[], inputs: readonly Input[]): Promise<number[]> {
  const totals = tabs.map(() => 0)
  for (let from = 0; from < inputs.length; from += TURN) {
    for (const [index, tab] of tabs.entries()) {
      totals[index]! += await cpuOf(tab.cdp, () => play(tab, inputs.slice(from, from + TURN)))
    }
  }
  return totals.map((total) => total / inputs.length)
}
