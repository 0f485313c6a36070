import { button, underMore } from './support/buttons'
import { expect, routeOf, solverRun, test } from './support/game'

const news = (page) => page.locator('[aria-live]')
const sawAhead = routeOf('name: Saw\n.P..*..F\n########')

test('a link starts its level at once, and the first three lead on to each other', async ({ page, game }) => {
  await game.start('/play/1-1')
  for (const id of ['1-1', '1-2', '1-3']) {
    expect(await game.state()).toMatchObject({ level: id, phase: 'playing', tick: 0, lives: 3, jumps: 0 })
    await game.play(solverRun(id))
    await game.ticks(30)
    expect(await game.state()).toMatchObject({ phase: 'won', tick: solverRun(id).length, lives: 3 })
    await expect(news(page)).toContainText('You won')
    await button(page, 'Next level').click()
    await game.untilPhase('playing')
  }
})

test('the observable state follows the game, and cannot change it', async ({ page, game }) => {
  await game.start('/play/1-1')
  const before = await game.state()
  expect(Object.keys(before).sort().join()).toBe('best,drawn,input,jumps,level,lives,phase,player,score,tick')
  await page.evaluate(() => {
    window.__gameState.player.x = window.__gameState.drawn.x = 999
    Reflect.set(window, '__gameState', {})
  })
  expect(await game.state()).toEqual(before)

  await page.keyboard.down('Space')
  await game.frames(1)
  const first = await game.state()
  expect(first).toMatchObject({ tick: 1, jumps: 1, input: { left: false, right: false, jump: true } })
  expect(first.drawn.y).toBeLessThan(before.drawn.y)
  await game.ticks(19)
  expect(before.player.y - (await game.state()).player.y).toBeCloseTo(114.5)
})

test('every refresh rate makes 60 ticks a second, and a fast one draws between ticks', async ({
  page,
  game,
}) => {
  await page.setViewportSize({ width: 400, height: 300 })
  await game.start('/play/1-1')
  await page.keyboard.down('ArrowRight')
  for (const [index, hertz] of [30, 60, 144, 240].entries()) {
    await game.frames(hertz / 6, hertz)
    expect((await game.state()).tick).toBe(10 * (index + 1))
  }
  for (let frame = 0; frame < 5; frame++) {
    const { drawn } = await game.state()
    await game.frames(1, 240)
    expect((await game.state()).drawn.x - drawn.x).toBeCloseTo(3.4 / 4, 1)
  }
})

test('hits cost hearts, the third ends the run, and one press starts again', async ({ page, game }) => {
  await game.start(sawAhead)
  await game.play(Array(30).fill(2))
  await expect(page.getByRole('img', { name: '2 of 3 hearts' })).toBeVisible()
  await expect(news(page)).toHaveText('Hit. Hearts left: 2.')
  await game.play(Array(120).fill(2))
  await expect(page.getByRole('timer')).toHaveText(String(Math.floor((await game.state()).tick / 60)))
  expect(await game.state()).toMatchObject({ phase: 'game-over', lives: 0 })
  await game.look()
  await page.keyboard.press('Space')
  await game.ticks(5)
  expect(await game.state()).toMatchObject({ phase: 'playing', lives: 3, tick: 5, jumps: 0 })
  await expect(page.getByRole('img', { name: '3 of 3 hearts' })).toBeVisible()
})

test('news that repeats itself is announced again', async ({ page, game }) => {
  await game.settings({ unlimitedHearts: true })
  await game.start(sawAhead)
  await news(page).evaluate((region) => {
    window.said = []
    const options = { subtree: true, childList: true, characterData: true }
    new MutationObserver(() => window.said.push(region.textContent.trim())).observe(region, options)
  })
  await game.play(Array(90).fill(2))
  expect(await page.evaluate(() => window.said)).toEqual(['Hit. Hearts left: 3.', 'Hit. Hearts left: 3.'])
})

test('a lost focus or a hidden tab pauses', async ({ page, game }) => {
  await game.start('/play/1-1')
  await page.evaluate(() => dispatchEvent(new Event('blur')))
  await game.ticks(30)
  expect(await game.state()).toMatchObject({ phase: 'paused', tick: 0 })
  await expect(news(page)).toHaveText('Paused.')
  await button(page, 'Resume').click()
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  expect((await game.state()).phase).toBe('paused')
})

test('settings open over a paused game and leave it as it was', async ({ page, game }) => {
  await game.start('/play/1-1')
  await game.play(Array(20).fill(2))
  await button(page, 'Pause').click()
  const paused = await game.state()
  await button(page, 'Settings').click()
  await button(page, 'Controls').click()
  await expect(page.getByRole('heading', { name: 'Controls' })).toBeVisible()
  await page.goBack()
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible()
  await button(page, 'Back').click()
  await button(page, 'Resume').click()
  expect(await game.state()).toEqual({ ...paused, phase: 'playing' })
})

test('the map opens two levels for each win, and Back retraces the way in', async ({ page, game }) => {
  const open = page.getByRole('button', { name: /^1-\d+/, disabled: false })
  await game.open('/')
  await underMore(page, 'Map')
  await expect(open).toHaveCount(1)
  await open.click()
  await game.untilPhase('playing')
  await game.rewind()
  await game.play(solverRun('1-1'))
  await button(page, 'Next level').click()
  await game.untilPhase('playing')

  await page.goBack()
  await button(page, 'Map').click()
  await expect(open).toHaveCount(3)
  expect((await game.state()).phase).toBe('menu')
  await button(page, 'Previous world').click()
  await expect(page.getByRole('heading', { name: 'Log Flume' })).toBeVisible()
  await page.goBack()
  await button(page, 'Back').click()
  await button(page, 'Play').click()
  await expect.poll(async () => (await game.state()).level).toBe('1-2')
})

test('a jump key plays from the title, and Back closes a test play before the editor', async ({
  page,
  game,
}) => {
  await game.open('/')
  await game.hold()
  await expect(button(page, 'Play')).toBeFocused()
  await page.keyboard.press('KeyZ')
  await game.untilPhase('playing')
  await page.goBack()
  await button(page, 'Map').click()
  await button(page, 'Back').click()
  await underMore(page, 'Editor')
  await expect(button(page, 'Check')).toBeVisible()
  await button(page, 'Play').click()
  await game.untilPhase('playing')
  await page.evaluate(() => history.back())
  await expect(button(page, 'Check')).toBeVisible()
  await expect(page).toHaveURL(/editor/)
  await page.evaluate(() => history.back())
  await expect(button(page, 'Catch')).toBeVisible()
})

test('an unknown route goes to the title, and an unknown level says so', async ({ page, game }) => {
  await game.open('/nowhere/at/all')
  await expect(button(page, 'Play')).toBeVisible()
  await game.open('/play/1-1')
  await game.untilPhase('playing')
  await game.open('/play/9-1')
  await expect(page.getByRole('alert')).toContainText('no level by that number')
  expect((await game.state()).phase).toBe('menu')
  await button(page, 'Back').click()
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a change of address is followed before its event has come, and while the routes are loading', async ({
  page,
  site,
}) => {
  const asked = new Promise((resolve) => void page.route('**/play.js', resolve))
  await page.addInitScript(() => addEventListener('hashchange', (event) => event.stopImmediatePropagation()))
  await page.goto(`${site}#/settings`, { waitUntil: 'commit' })
  const routes = await asked
  await page.evaluate(() => (location.hash = '/play/1-2'))
  await routes.continue()
  await expect.poll(() => page.evaluate(() => window.__gameState.level)).toBe('1-2')
})

test('a change of address while the first screen is still loading is followed', async ({
  page,
  game,
  site,
}) => {
  await page.route('**/MapScreen.js', () => {})
  await Promise.all([
    page.waitForRequest('**/MapScreen.js'),
    page.goto(`${site}#/map`, { waitUntil: 'commit' }),
  ])
  await page.evaluate(() => (location.hash = '/play/1-1'))
  await game.untilPhase('playing')
})

test('turning the phone in mid-jump changes nothing but the picture', async ({ page, game }) => {
  await game.start('/play/1-1')
  const { player } = await game.state()
  await page.keyboard.down('Space')
  await game.ticks(5)
  await page.setViewportSize({ width: 390, height: 844 })
  await expect.poll(async () => (await page.locator('canvas').first().boundingBox()).width).toBe(390)
  await game.ticks(15)
  const after = await game.state()
  expect(after).toMatchObject({ phase: 'playing', tick: 20, jumps: 1 })
  expect(player.y - after.player.y).toBeCloseTo(114.5)
})
