import { expect } from '@playwright/test'
import axe from 'axe-core'

/** Runs axe on what the page shows now. */
export async function expectAccessible(page) {
  // To load it costs more than to run it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`)
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  )
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  )
  expect(found).toEqual([])
}
