import { test as base, expect } from '@playwright/test'
import { drive as driveWatched } from '../../tools/browser/driver'
import { filesIn, hostFiles } from '../../tools/browser/memoryHost'

export { keyboardOf, routeOf, solverRun } from '../../tools/browser/driver'
export { expect }

/** No test looks at the canvas while time runs, and filling its pixels would be a fifth of their work. */
export const drive = (page, address) => driveWatched(page, address, false)

export const test = base.extend({
  /** The address of the production build. Tests that need the real file server use host.ts. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const host = await hostFiles(filesIn('dist'))
      await use(host.address)
      host.stop()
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
