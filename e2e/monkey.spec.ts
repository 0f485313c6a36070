import { languages } from '../src/content/languages'
import { textsOf } from '../tools/words/catalogue'
import { fixToday } from './support/date'
import { expect, solverRun, test } from './support/game'
import { monkeyOn } from './support/monkey'
import { gameRoutes, menuRoutes } from './support/routes'

const ROUNDS = 20
const ACTIONS_A_ROUND = 500

const routes = [...menuRoutes, ...gameRoutes, '/level/broken', '/nowhere']
const sizes = [
  { width: 568, height: 320 },
  { width: 320, height: 568 },
]

/** The monkey may choose any language. */
const catalogues = Object.keys(languages).map(textsOf)
const inAnyLanguage = (...keys) => catalogues.flatMap((texts) => keys.map((key) => texts[key]))
const names = {
  erase: inAnyLanguage('saves.erase'),
  title: inAnyLanguage('common.title'),
  paused: inAnyLanguage('play.paused'),
  waysOut: inAnyLanguage('play.pause', 'common.back', 'common.done', 'check.cancel'),
}

test.use({ hasTouch: true, reducedMotion: 'reduce', viewport: sizes[0] })
test.beforeEach(fixToday)

/** Runs in the page. Erasing on request is no lost record, so the monkey's hand slips off that one button. */
function guardErase({ erase }) {
  addEventListener(
    'click',
    (event) =>
      erase.includes(event.target.closest?.('button')?.textContent.trim()) && event.stopPropagation(),
    true,
  )
}

/** Runs in the page: presses whatever leads out of the top screen, as a lost player would. */
function pressWayOut({ title, paused, waysOut }) {
  const top = [...document.querySelectorAll('[data-screen]')].findLast((screen) => screen.checkVisibility())
  if (title.includes(top?.ariaLabel)) return true
  const buttons = [...(top ?? document).querySelectorAll('button')]
  const way =
    (paused.includes(top?.ariaLabel) ? buttons.at(-1) : null) ??
    top?.querySelector('[data-back]') ??
    buttons.find((button) => waysOut.includes(button.ariaLabel ?? button.textContent.trim()))
  way?.click()
  return false
}

for (const seed of [1, 2]) {
  test(`a monkey’s ${ROUNDS * ACTIONS_A_ROUND} actions from seed ${seed} bring no error, dead end or lost record`, async ({
    page,
    game,
  }) => {
    test.setTimeout(600_000)
    page.on('filechooser', () => {})
    await page.addInitScript(guardErase, names)
    await game.start('/play/1-1')
    await game.play(solverRun('1-1'))
    const { tick: record } = await game.state()

    const monkey = await monkeyOn(page, seed, routes)
    const visited = new Set()
    page.on('framenavigated', (tab) => visited.add(new URL(tab.url()).hash.slice(1)))
    for (let round = 0; round < ROUNDS; round++) {
      // A step, since Playwright searches all of a test's own calls at each new one.
      await test.step(`round ${round}`, () => monkey.act(ACTIONS_A_ROUND))
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen())
      await expect
        .poll(() => game.ticks(1, true).then(() => page.evaluate(pressWayOut, names)), { intervals: [30] })
        .toBe(true)
      expect((await game.state()).input).toEqual({ left: false, right: false, jump: false })
      await page.setViewportSize(monkey.pick(sizes))
    }

    expect([...visited]).toEqual(expect.arrayContaining(routes))
    await game.open('/play/1-1')
    await page.reload()
    await expect.poll(async () => (await game.state())?.best).toBe(record)
  })
}
