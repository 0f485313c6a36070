import { test as base, expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { deflateRawSync } from 'node:zlib'
import { parseRun } from '../../src/replay/runText'
import { serveFolder } from '../../tools/serve/server.js'
import { installClock } from './clock'

export { expect }

const TICK = 1000 / 60
/** The loop steps at most this many ticks in a frame. */
const TICKS_A_FRAME = 15

/** The stored solver's run of a campaign level, one input a tick. */
export const solverRun = (id) =>
  parseRun(JSON.parse(readFileSync(`src/replay/proofs/${id}.json`, 'utf8')).flag)

/** The route that plays a level given as text. */
export const routeOf = (text) => `/level/${deflateRawSync(text).toString('base64url')}`

/** Holds an input (1 left + 2 right + 4 jump) on the real keyboard. */
export function keyboardOf(page) {
  let held = 0
  return async (input) => {
    for (const [bit, key] of [
      [1, 'ArrowLeft'],
      [2, 'ArrowRight'],
      [4, 'Space'],
    ]) {
      if ((held ^ input) & bit) await page.keyboard[input & bit ? 'down' : 'up'](key)
    }
    held = input
  }
}

/** Drives the game in a page. Call it before the page's first navigation. */
export async function drive(page, address) {
  await page.addInitScript(installClock)
  const game = {
    state: () => page.evaluate(() => window.__gameState),
    untilPhase: (phase) => expect.poll(async () => (await game.state())?.phase).toBe(phase),
    /** Opens a route, and waits for the scene's first frame. */
    async open(route = '/') {
      await page.goto(`${address}#${route}`)
      await page.locator('[data-scene=ready]').waitFor({ state: 'attached' })
    },
    /** Stores settings before the page loads. */
    settings: (settings) =>
      page.addInitScript(
        (values) => (localStorage['sawdust.settings'] ??= JSON.stringify({ format: 1, ...values })),
        settings,
      ),
    /** Stops time. */
    hold: () => page.evaluate(() => window.__clock.hold()),
    release: () => page.evaluate(() => window.__clock.release()),
    frames: (count = 1, hertz = 60) =>
      page.evaluate(([n, ms]) => window.__clock.run(n, ms), [count, 1000 / hertz]),
    /** Steps ticks in as few frames as the loop allows, since frames are what is slow. */
    ticks: (count) =>
      page.evaluate(
        async ([ticks, most, tick]) => {
          for (let left = ticks; left > 0; left -= most)
            await window.__clock.run(1, Math.min(left, most) * tick)
        },
        [count, TICKS_A_FRAME, TICK],
      ),
    /** Stops time and restarts the level, so that it stands at tick 0. */
    async rewind() {
      await game.hold()
      await page.keyboard.press('KeyR')
      await game.ticks(0.001)
      expect(await game.state()).toMatchObject({ phase: 'playing', tick: 0 })
    },
    /** Opens a level, stopped at tick 0. */
    async start(route) {
      await game.open(route)
      await game.untilPhase('playing')
      await game.rewind()
    },
    /** Plays one input a tick through a device: a function that holds an input. Time must be stopped. */
    async play(inputs, device = keyboardOf(page)) {
      for (const [stretch, input] of inputs.join('').matchAll(/(\d)\1*/g)) {
        await device(Number(input))
        await game.ticks(stretch.length)
      }
      await device(0)
    },
  }
  return game
}

export const test = base.extend({
  /** The address of the production build. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serveFolder('dist')
      await use(`http://127.0.0.1:${server.port}/`)
      server.stop()
    },
    { scope: 'worker' },
  ],
  /** Any uncaught error in the page fails the test. */
  game: async ({ page, site }, use) => {
    const errors = []
    page.on('pageerror', (error) => errors.push(error.stack))
    await use(await drive(page, site))
    expect(errors).toEqual([])
  },
})
