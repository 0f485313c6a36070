import { button } from './support/buttons'
import { expect, routeOf, test } from './support/game'

const LONG_NAME = 'A level with a name that runs on for all of sixty characters'

test('a race waits for the first press, and its name and its time to beat lie apart', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 568, height: 320 })
  await game.start(routeOf(`race 1 c60\nname: ${LONG_NAME}\n.P..F\n#####`).replace('level', 'race'))
  await game.ticks(120, true)
  expect((await game.state()).tick).toBe(0)
  const aim = await page.getByText('To beat').boundingBox()
  const name = await page.getByRole('heading', { name: LONG_NAME }).boundingBox()
  expect(name.y).toBeGreaterThanOrEqual(aim.y + aim.height)
  await game.play([2, 0, 0])
  expect((await game.state()).tick).toBe(3)
  await expect(page.getByText('starts when you move')).toHaveCount(0)
})

test('the clock shows its tenths past ten minutes, and the HUD says that an assist is on', async ({
  game,
  page,
}) => {
  await game.settings({ noHarm: true })
  await game.start(routeOf('.P.F\n####'))
  await game.ticks(10 * 3600 + 30, true)
  const clock = page.getByRole('timer')
  await expect(clock).toHaveText('10:00')
  await expect(clock.getByRole('img')).toHaveAccessibleName('10:00')
  const room = await clock.evaluate((timer) => {
    const pen = document.createElement('canvas').getContext('2d')
    pen.font = getComputedStyle(timer).font
    return timer.clientWidth - pen.measureText('10:00').width
  })
  expect(room).toBeGreaterThan(
    await clock.evaluate((timer) => 0.9 * parseFloat(getComputedStyle(timer).fontSize)),
  )
  await expect(page.getByText('Assist on')).toBeVisible()
})

test('Catch offers only the assist that works', async ({ game, page }) => {
  await game.start('/catch')
  await page.keyboard.press('Escape')
  for (const name of ['Settings', 'Assists']) await button(page, name).click()
  await expect(page.getByRole('slider', { name: 'Game speed' })).toBeVisible()
  await expect(page.getByRole('switch')).toHaveCount(0)
})
