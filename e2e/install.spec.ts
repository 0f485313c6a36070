import { chromium } from '@playwright/test'
import { readdirSync } from 'node:fs'
import { launchOptions, lightLaunchOptions } from '../tools/browser/findBrowser'
import { offerInstallAndUpdate } from './support/buttons'
import { drive, expect, solverRun, test } from './support/game'
import { startHost } from './support/host'
import { menuRoutes, visit } from './support/routes'

test.use({ serviceWorkers: 'allow' })

const installButton = (page) => page.getByRole('button', { name: 'Install', exact: true })

async function openProfile(folder, address, options = launchOptions()) {
  const context = await chromium.launchPersistentContext(folder, options)
  const page = await context.newPage()
  return { context, page, game: await drive(page, address) }
}

async function winFirstLevel(game) {
  await game.start('/play/1-1')
  await game.play(solverRun('1-1'))
  expect((await game.state()).phase).toBe('won')
}

test('from a sub-path it is installable, and one visit lets it play with no server', async () => {
  const host = await startHost({ base: '/games/sawdust/' })
  const profile = test.info().outputPath('profile')
  const first = await openProfile(profile, host.address)
  await first.game.open('/')
  await first.game.hold()
  await expect(first.page.getByText('Ready to play offline')).toBeVisible()

  const devtools = await first.context.newCDPSession(first.page)
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] })
  const manifest = JSON.parse((await devtools.send('Page.getAppManifest')).data)
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable')
  expect(manifest.shortcuts.map(({ url }) => url)).toEqual(['./#/daily'])
  expect(manifest.shortcuts[0]).toMatchObject({ name: 'Daily level', name_localized: { de: 'Tageslevel' } })
  expect(manifest.description_localized.es).toContain('aserradero')
  const apple = await first.page.locator('link[rel=apple-touch-icon]').getAttribute('href')
  for (const { src, sizes } of [
    ...manifest.icons,
    ...manifest.screenshots,
    { src: apple, sizes: '180x180' },
  ]) {
    const size = await first.page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob())
      return `${width}x${height}`
    }, src)
    expect(size).toBe(sizes)
  }
  await first.context.close()
  host.stop()

  const { context, page, game } = await openProfile(profile, `${host.address}?from=home`)
  await winFirstLevel(game)
  for (const route of menuRoutes) await visit(page, route)
  const files = readdirSync('dist', { recursive: true }).filter(
    (name) => /\./.test(name) && !/^(screenshots|sw\.js|licenses|icons.*512)/.test(name),
  )
  const fetched = await page.evaluate(
    (names) => Promise.all(names.map((name) => fetch(name).then(({ ok }) => ok && name))),
    files,
  )
  expect(fetched).toEqual(files)
  await context.close()
})

test('Install appears when the browser offers it, and opens its dialog', async ({ page, game }) => {
  await game.open('/')
  await game.hold()
  await expect(installButton(page)).toHaveCount(0)
  await page.evaluate(() =>
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (window.asked = true) }),
    ),
  )
  await installButton(page).click()
  expect(await page.evaluate(() => window.asked)).toBe(true)
  await expect(installButton(page)).toHaveCount(0)
})

test.describe('on an iPhone', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1',
  })

  test('Install shows the Add to Home Screen steps', async ({ page, game }) => {
    await game.open('/')
    await game.hold()
    await installButton(page).click()
    await expect(page.getByRole('list')).toContainText('Add to Home Screen')
  })
})

test('over plain HTTP it plays and saves, and says why it cannot be installed', async ({ site }) => {
  const address = site.replace('127.0.0.1', 'game.test')
  const options = lightLaunchOptions()
  options.args.push('--host-resolver-rules=MAP game.test 127.0.0.1')
  const { context, page, game } = await openProfile(test.info().outputPath('profile'), address, options)
  await winFirstLevel(game)
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  await page.reload()
  await expect.poll(async () => (await game.state())?.best).toBe(solverRun('1-1').length)
  await game.hold()
  await game.page.keyboard.press('Escape')
  for (const route of menuRoutes) await visit(page, route)
  await expect(page.getByText('Installing and offline play need HTTPS')).toBeVisible()
  await context.close()
})

test('it runs under a strict content security policy, and asks no other origin for anything', async ({
  page,
  context,
}) => {
  const host = await startHost({ headers: { 'Content-Security-Policy': "default-src 'self'" } })
  const strays = []
  context.on('request', (request) => request.url().startsWith(host.address) || strays.push(request.url()))
  page.on('pageerror', (error) => strays.push(error.message))
  page.on('console', (message) => message.type() === 'error' && strays.push(message.text()))

  await winFirstLevel(await drive(page, host.address))
  for (const route of menuRoutes) await visit(page, route)
  await expect(page.getByText('Ready to play offline')).toBeVisible()
  expect(strays).toEqual([])
  host.stop()
})

test('an uncaught error pauses and offers a reload, with progress kept', async ({ page, site }) => {
  const game = await drive(page, site)
  await winFirstLevel(game)
  await game.rewind()
  await page.evaluate(() => void setTimeout(() => null.broken))
  await expect(page.getByRole('alert')).toContainText('Something went wrong')
  expect((await game.state()).phase).toBe('paused')
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Reload' }).click()])
  await expect.poll(game.state.bind(game)).toMatchObject({ phase: 'playing', best: solverRun('1-1').length })
})

test('Install and Update leave the logo clear on a narrow phone', async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 640 })
  // With no worker, nothing but this test reports on releases.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker)
  await game.open('/')
  await game.hold()
  await offerInstallAndUpdate(page)
  const logo = page.getByRole('img', { name: 'Sawdust' })
  const offers = ['Install', 'Update'].map((name) => page.getByRole('button', { name, exact: true }))
  for (const offer of offers) await offer.waitFor()
  for (const offer of offers) {
    const { y, height } = await offer.boundingBox()
    expect(y + height).toBeLessThanOrEqual((await logo.boundingBox()).y)
  }
})
