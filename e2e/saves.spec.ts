import { readFileSync } from 'node:fs'
import { expectAccessible } from './support/accessibility'
import { button, downloadBy, pickBy } from './support/buttons'
import { drive, expect, routeOf, test } from './support/game'

const fixture = JSON.parse(readFileSync('tests/progress/fixtures/format-1.json', 'utf8'))
const SHORT = routeOf('name: Short\n.P..F.\n######')
const OTHER = routeOf('name: Other\n.P...F.\n#######')

// The title's scene then stands still behind the saves screen.
test.use({ reducedMotion: 'reduce' })

/** Puts a save in the game's database, if given one, and returns all that is there. */
const database = (page, save?) =>
  page.evaluate(async (save) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const store = (await result(indexedDB.open('sawdust')))
      .transaction('saves', 'readwrite')
      .objectStore('saves')
    if (save) store.put(save, 'save')
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())])
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]))
  }, save)

async function win(game, route, wait = 0) {
  await game.start(route)
  await game.play([...Array(wait).fill(0), ...Array(60).fill(2)])
  await game.untilPhase('won')
  await game.release()
  return (await game.state()).tick
}

const downloaded = async (page, name) => JSON.parse((await downloadBy(page, name)).text)
const importText = (page, text) => pickBy(page, 'Import', 'save.json', text)

test('a file imports, survives a reload, exports the same, and is erased only when confirmed', async ({
  game,
  page,
}) => {
  await game.open('/saves')
  await importText(page, JSON.stringify(fixture).slice(0, 400))
  await expect(page.getByRole('alert')).toContainText('cut off')
  expect(await database(page)).toEqual({})

  await importText(page, `\uFEFF${JSON.stringify(fixture, null, '\t').replaceAll('\n', '\r\n')}`)
  await expect(page.getByRole('status').filter({ hasText: 'Added 3 levels won' })).toBeVisible()
  await expectAccessible(page)
  await page.reload()
  expect(await downloaded(page, 'Export')).toEqual(fixture)

  // A double tap, whose second half lands on the question's own Erase.
  await button(page, 'Erase everything').evaluate(async (first) => {
    first.click()
    await Promise.resolve()
    const second = [...document.querySelectorAll('button')].find(({ innerText }) => innerText === 'Erase')
    second.click()
  })
  await expect(button(page, 'Keep it')).toBeFocused()
  await page.keyboard.press('Escape')
  expect(await database(page)).toEqual({ save: fixture })
  await button(page, 'Erase everything').click()
  await button(page, 'Erase').click()
  await expect(page.getByText('Everything is erased.')).toBeVisible()
  expect(await database(page)).toEqual({})
})

test('two tabs keep each other’s records and settings', async ({ game, page, context, site }) => {
  await game.start(SHORT)
  const secondPage = await context.newPage()
  const second = await drive(secondPage, site)
  const best = await win(second, SHORT)
  await secondPage.keyboard.press('Backquote')
  await second.hold()
  await expect.poll(async () => (await game.state()).best).toBe(best)

  await page.bringToFront()
  await game.rewind()
  await expect(page.getByRole('complementary', { name: 'Inspector' })).toBeVisible()
  await game.play([...Array(30).fill(0), ...Array(60).fill(2)])
  expect(await game.state()).toMatchObject({ phase: 'won', tick: best + 30, best })
  await game.release()
  const other = await win(game, OTHER)
  await expect.poll(async () => Object.values((await database(page)).save.times)).toEqual([best, other])
})

test('with storage denied, the game plays on, says so, and exports what was earned', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError')
        },
      })
    }
  })
  const ticks = await win(game, SHORT)
  await expect(page.getByRole('alert')).toContainText('Progress is not being saved')
  expect(Object.values((await downloaded(page, 'Export')).times)).toEqual([ticks])
  await button(page, 'Dismiss').click()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('with the disk full, the game says so, and stores the record once there is room', async ({
  game,
  page,
  site,
}) => {
  const browser = await page.context().newCDPSession(page)
  const origin = new URL(site).origin
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 })
  const ticks = await win(game, SHORT)
  await expect(page.getByRole('alert')).toContainText('Progress is not being saved')

  await browser.send('Storage.overrideQuotaForOrigin', { origin })
  await page.reload()
  await expect.poll(async () => Object.values((await database(page)).save?.times ?? {})).toEqual([ticks])
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('damaged data is set aside, and a newer format is left untouched', async ({ game, page }) => {
  await game.open('/saves')
  await expect(button(page, 'Export')).toBeVisible()
  const damaged = { ...fixture, scores: 'oops' }
  await database(page, damaged)
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('damaged')
  expect(Object.values(await downloaded(page, 'Download damaged data'))).toEqual([damaged])
  const before = await database(page)
  expect(before.save).toEqual({ ...fixture, scores: {} })

  const newer = { ...fixture, format: 2 }
  await database(page, newer)
  await win(game, SHORT)
  await expect(page.getByRole('alert')).toContainText('newer version')
  expect(await database(page)).toEqual({ ...before, save: newer })
})
