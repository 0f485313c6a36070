import { expectAccessible } from './support/accessibility'
import { expect, routeOf, test } from './support/game'

const SAW_AHEAD = routeOf('name: Saw ahead\n..........\n.P...*..F.\n##########')

const redPixels = (page) =>
  page.locator('canvas.shapes').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    return data.filter((red, at) => at % 4 === 0 && red > 240 && data[at + 1] < 20 && data[at + 2] < 20)
      .length
  })

test('the inspector loads on demand, shows the game, steps it and retunes it', async ({ game, page }) => {
  const fetched = []
  page.on('request', (request) => fetched.push(request.url()))
  const inspector = page.getByRole('complementary', { name: 'Inspector' })
  await game.start(SAW_AHEAD)
  await page.waitForLoadState('networkidle')
  expect(fetched.join()).not.toContain('Inspector')
  await page.keyboard.press('Backquote')
  await expect(inspector).toBeVisible()

  await test.step('rates, input and the plot', async () => {
    await page.keyboard.down('Space')
    await game.frames(14, 12)
    await expect(inspector).toContainText('12 frames/s60 ticks/sframe 14tick 70')
    await expect(inspector.locator('[data-held]')).toHaveText('jump')
    await page.keyboard.up('Space')
    const points = await inspector.locator('polyline').getAttribute('points')
    const heights = points.split(' ').map((point) => Number(point.split(',')[1]))
    expect(heights[0]).toBeLessThan(-15)
    expect(Math.max(...heights)).toBeGreaterThan(15)
  })

  await test.step('a shape is red while it overlaps', async () => {
    expect(await redPixels(page)).toBe(0)
    await game.play(Array(40).fill(2))
    expect(await redPixels(page)).toBeGreaterThan(100)
    await expect(inspector).not.toContainText('records nothing')
  })

  await test.step('one tick at a time', async () => {
    await game.rewind()
    await inspector.getByRole('button', { name: 'Step one tick' }).click()
    await page.keyboard.press('Period')
    await game.ticks(10)
    expect((await game.state()).tick).toBe(2)
    await page.keyboard.press('Comma')
  })

  await test.step('changed physics apply, and record nothing', async () => {
    await inspector.getByRole('button', { name: 'Physics', exact: true }).click()
    await inspector.getByRole('slider', { name: 'Speed' }).fill('5')
    await inspector.getByRole('img').click()
    await game.rewind()
    await game.play(Array(8).fill(2))
    expect((await game.state()).player.vx).toBe(5)
    await game.release()
    await expectAccessible(page)
    await game.rewind()
    await game.play([...Array(8).fill(2), ...Array(60).fill(6)])
    expect(await game.state()).toMatchObject({ phase: 'won', best: null })
  })

  await test.step('switched off, the game is as it was', async () => {
    await page.keyboard.press('Backquote')
    await expect(page.locator('canvas.shapes')).toHaveCount(0)
    await game.rewind()
    await game.play([...Array(15).fill(2), ...Array(70).fill(6)])
    const { tick, best, player } = await game.state()
    expect([best, player.vx]).toEqual([tick, 3.4])
  })
})
