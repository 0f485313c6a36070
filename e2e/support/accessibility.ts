import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

/** Runs axe on what the page shows now. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  )
  expect(found).toEqual([])
}
