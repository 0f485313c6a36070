import { expect, type Page } from '@playwright/test'
import { deflateRawSync } from 'node:zlib'
import type { Phase } from '../../src/play/phases'
import { JUMP, LEFT, RIGHT, type Input } from '../../src/sim/input'
import { campaignLevel } from '../levels/files'
import { installClock } from './clock'

declare global {
  interface Window {
    __gameState: { phase: Phase; tick: number } & Record<string, unknown>
  }
}

const TICK = 1000 / 60
/** The loop steps at most this many ticks in a frame. */
const TICKS_A_FRAME = 15

/** Holds an input on some device until it is called again. */
type Device = (input: Input) => Promise<void>

/** The stored solver's run of a campaign level, one input a tick. */
export const solverRun = (id: string): Input[] => [...campaignLevel(id).solverRun]

/** The route that plays a level given as text. */
export const routeOf = (text: string): string => `/level/${deflateRawSync(text).toString('base64url')}`

export function keyboardOf(page: Page): Device {
  let held = 0
  return async (input) => {
    for (const [bit, key] of [
      [LEFT, 'ArrowLeft'],
      [RIGHT, 'ArrowRight'],
      [JUMP, 'Space'],
    ] as const) {
      if ((held ^ input) & bit) await page.keyboard[input & bit ? 'down' : 'up'](key)
    }
    held = input
  }
}

/** Plays the built game in a page, through real input, on a clock that can be stopped. */
export class Driver {
  constructor(
    readonly page: Page,
    private readonly address: string,
  ) {}

  state(): Promise<Window['__gameState']> {
    return this.page.evaluate(() => window.__gameState)
  }

  untilPhase(phase: Phase): Promise<void> {
    return expect.poll(async () => (await this.state())?.phase, { timeout: 30_000 }).toBe(phase)
  }

  /** Opens a route, and waits for the scene's first frame. */
  async open(route = '/'): Promise<void> {
    await this.page.goto(`${this.address}#${route}`)
    await this.page.locator('[data-scene=ready]').waitFor({ state: 'attached' })
  }

  /** Stores settings before the page loads. */
  async settings(settings: object): Promise<void> {
    await this.page.addInitScript(
      (values) => (localStorage['sawdust.settings'] ??= JSON.stringify({ format: 1, ...values })),
      settings,
    )
  }

  /** Stops time. */
  hold(): Promise<void> {
    return this.page.evaluate(() => window.__clock.hold())
  }

  release(): Promise<void> {
    return this.page.evaluate(() => window.__clock.release())
  }

  frames(count = 1, hertz = 60): Promise<void> {
    return this.page.evaluate(([frames, ms]) => window.__clock.run(frames, ms), [
      count,
      1000 / hertz,
    ] as const)
  }

  /** Steps ticks in as few frames as the loop allows, since frames are what is slow. `unseen` fills no pixels. */
  ticks(count: number, unseen = false): Promise<void> {
    return this.page.evaluate(
      async ([ticks, most, tick, blind]) => {
        for (let left = ticks; left > 0; left -= most)
          await window.__clock.run(1, Math.min(left, most) * tick, blind)
      },
      [count, TICKS_A_FRAME, TICK, unseen] as const,
    )
  }

  /** Outside play, waits as a player would who looks at the screen before the next press. */
  async look(): Promise<void> {
    await this.ticks(45, true)
    await this.page.locator('.shield').waitFor({ state: 'detached' })
  }

  /** Stops time and restarts the level, so that it stands at tick 0. */
  async rewind(): Promise<void> {
    await this.hold()
    await this.page.keyboard.press('KeyR')
    // In another world, the scene takes more frames: it has that look to fetch first.
    await expect
      .poll(async () => (await this.ticks(0.001), (await this.state()).phase), { timeout: 30_000 })
      .not.toBe('menu')
    expect(await this.state()).toMatchObject({ phase: 'playing', tick: 0 })
  }

  /** Opens a level, stopped at tick 0. */
  async start(route: string): Promise<void> {
    await this.open(route)
    await this.untilPhase('playing')
    await this.rewind()
  }

  /** Plays one input a tick. Time must be stopped. Only the frames of the last input are seen. */
  async play(inputs: readonly Input[], device = keyboardOf(this.page)): Promise<void> {
    for (const { 0: stretch, 1: input, index } of inputs.join('').matchAll(/(\d)\1*/g)) {
      await device(Number(input))
      await this.ticks(stretch.length, index + stretch.length < inputs.length)
    }
    await device(0)
  }
}

/** Call it before the page's first navigation. Unless `watched`, only frames on a held clock fill any pixels. */
export async function drive(page: Page, address: string, watched = true): Promise<Driver> {
  // tsx wraps named functions in `__name`, which has to exist in the page that they are sent to.
  await page.addInitScript('window.__name = (named) => named')
  await page.addInitScript(installClock, watched)
  return new Driver(page, address)
}
