import { test as base, expect } from '@playwright/test'
import { drive as driveWatched } from '../../tools/browser/driver'
import { serveFolder } from '../../tools/serve/server.js'

export { keyboardOf, routeOf, solverRun } from '../../tools/browser/driver'
export { expect }

/** No test looks at the canvas while time runs, and filling its pixels would be a fifth of their work. */
export const drive = (page, address) => driveWatched(page, address, false)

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
