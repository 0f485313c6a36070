import { expectAccessible } from './support/accessibility'
import { expect, routeOf, test } from './support/game'
import { padOf, plugPad } from './support/pads'

test.use({ reducedMotion: 'reduce' })

test('a pad keeps the screen awake, rumbles, and pauses when it is unplugged', async ({ game, page }) => {
  await page.addInitScript(() => {
    window.__locks = 0
    navigator.wakeLock.request = async () => (
      window.__locks++,
      { release: async () => void window.__locks-- }
    )
  })
  const locks = () => page.evaluate(() => window.__locks)
  const rumbles = () => page.evaluate(() => window.__rumbles.length)
  await game.start(routeOf('........\n.*.P..F.\n########'))
  const ghost = await plugPad(page, { id: 'Headset', mapping: '', buttons: 0, axes: [] })
  let pad = await plugPad(page, {}, 3)
  expect(await locks()).toBe(1)

  await game.play([...Array(20).fill(1), ...Array(40).fill(0)], await padOf(page, pad))
  expect([(await game.state()).lives, await rumbles()]).toEqual([2, 1])
  await ghost.unplug()
  expect((await game.state()).phase).toBe('playing')

  await pad.unplug()
  await expect(page.getByRole('alert')).toContainText('gamepad was disconnected')
  expect([(await game.state()).phase, await locks()]).toEqual(['paused', 0])
  pad = await plugPad(page, {}, 1)
  await pad.press('start')
  expect([(await game.state()).phase, await locks()]).toEqual(['playing', 1])
  await pad.press('start')
  await expect(page.locator(':focus')).toHaveAccessibleName(/Resume/)
  await expect(page.getByRole('alert')).toHaveCount(0)

  // Under the settings, the paused game hears neither a restart nor a resume.
  await page.getByRole('button', { name: 'Settings' }).press('Enter')
  await expect(page.locator(':focus')).toHaveAccessibleName('Controls')
  await page.keyboard.press('KeyP')
  await pad.press('restart')
  expect(await game.state()).toMatchObject({ phase: 'paused', lives: 2 })
  await pad.press('back')
  await expect(page.locator(':focus')).toHaveAccessibleName('Settings')
  await pad.press('back')

  await game.play(Array(45).fill(2), await padOf(page, pad))
  expect([(await game.state()).phase, (await game.state()).jumps, await rumbles()]).toEqual(['won', 0, 2])
})

test('prompts follow the pad in hand, and a pad alone changes its settings', async ({ game, page }) => {
  const focused = page.locator(':focus')
  const jumpPrompt = page.getByRole('listitem').filter({ hasText: 'Jump' }).locator('kbd')
  await game.open('/controls')
  await game.hold()
  await expect(jumpPrompt).toHaveText('Space')
  let pad
  for (const [id, face] of [
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 05c4)', 'Cross'],
    ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'B'],
    ['Xbox Controller (XInput STANDARD GAMEPAD)', 'A'],
  ]) {
    pad = await plugPad(page, { id })
    await pad.press('down')
    await expect(jumpPrompt).toHaveText(face)
  }
  await expectAccessible(page)

  await expect(focused).toHaveAccessibleName(/Rumble/)
  await pad.press('confirm')
  await expect(focused).not.toBeChecked()
  expect(await page.evaluate(() => window.__rumbles)).toEqual([])

  await pad.press('up', 'confirm')
  await expect(focused).toHaveAccessibleName('What the game reads')
  await pad.hold([0], { 0: 0.5 })
  await game.frames()
  await expect(page.getByRole('img', { name: /(?<!not) held/ })).toHaveCount(2)
  await expectAccessible(page)
  await pad.press('down', 'right', 'right', 'right', 'right', 'right')
  expect(Number(await page.getByRole('slider', { name: 'Dead zone' }).inputValue())).toBeGreaterThan(0.5)
  await pad.hold([], { 0: 0.5 })
  await game.frames()
  await expect(page.getByRole('img', { name: 'Right not held' })).toBeVisible()

  await pad.press('back')
  await expect(focused).toHaveAccessibleName('Gamepad')
})

test('a pad that reads wrongly is set up in four presses, and remembered', async ({ game, page }) => {
  const odd = { id: 'Dance mat', mapping: '', buttons: 10, axes: [0, 0] }
  const [left, right, jump, pause] = [0, 7, 5, 1]
  const setUp = page.getByRole('button', { name: 'Set up a gamepad' })
  await game.open('/controls/pad')
  await game.hold()
  let pad = await plugPad(page, odd)

  await setUp.press('Enter')
  await expect(page.getByText('Press left')).toBeVisible()
  await expectAccessible(page)
  await game.ticks(615, true)
  await expect(setUp).toBeFocused()

  await setUp.press('Enter')
  await game.frames()
  for (const [step, button] of Object.entries({ left, right, jump, pause })) {
    await expect(page.getByText(`Press ${step}`)).toBeVisible()
    await pad.press(button)
  }
  await expect(page.getByText('Dance mat is set up.')).toBeVisible()
  // It has no up or down, so right steps on, and jump leaves a slider.
  await pad.press(right, jump)
  await expect(page.locator(':focus')).toHaveAccessibleName('Forget')

  await page.reload()
  await expect(setUp).toBeVisible()
  await game.start('/play/1-1')
  pad = await plugPad(page, odd, 1)
  await pad.hold([left, jump])
  await game.ticks(1)
  expect(await game.state()).toMatchObject({ jumps: 1, input: { left: true, right: false, jump: true } })
  await pad.press(pause)
  expect((await game.state()).phase).toBe('paused')
})

test('where the browser forbids pads, the game says so and keys still play', async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy.', 'SecurityError')
    }
  })
  await game.start('/play/1-1')
  await game.play([4])
  expect((await game.state()).jumps).toBe(1)
  await game.open('/controls/pad')
  await expect(page.getByRole('alert')).toContainText('does not let the game use gamepads')
})
