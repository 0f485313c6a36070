import { playRound } from '../tools/bench/frames/endurance'
import { sawWall } from '../tools/bench/frames/levels'
import { meter } from '../tools/bench/frames/tab'
import { expect, routeOf } from './support/game'
import { difference, drawsIn, everyTile, pictureOf, test } from './support/gl'

for (const world of [1, 2, 3, 4]) {
  test(`world ${world} looks as it should, in at most 6 draw calls`, async ({ game, page }) => {
    await game.start(routeOf(everyTile(world)))
    await game.ticks(119)
    const draws = await drawsIn(page, () => game.frames(1))
    expect(draws).toBeGreaterThan(0)
    expect(draws).toBeLessThanOrEqual(6)
    // Other builds of Chromium smooth the edges of shapes a little differently.
    expect(await pictureOf(page)).toMatchSnapshot(`world-${world}.png`, {
      threshold: 0.15,
      maxDiffPixelRatio: 0.001,
    })
  })
}

test('200 saws take no more draw calls, and the player is drawn between two ticks', async ({
  game,
  page,
}) => {
  await game.start(routeOf(sawWall(100)))
  await page.keyboard.down('ArrowRight')
  await game.ticks(30)
  expect(await drawsIn(page, () => game.frames(1))).toBeLessThanOrEqual(6)
  const { player, drawn } = await game.state()
  expect(drawn.x).toBeCloseTo(player.x - player.vx / 2, 1)
  expect(drawn.y).toBe(player.y)
})

test('a restart is drawn on the next frame', async ({ game, page }) => {
  await game.start(routeOf(everyTile(1)))
  const start = await pictureOf(page)
  await game.play(Array(20).fill(5))
  expect(difference(start, await pictureOf(page))).toBeGreaterThan(0.005)
  await game.rewind()
  expect(difference(start, await pictureOf(page), 8)).toBe(0)
})

test('nothing is drawn while paused, after the fireworks or behind a still menu', async ({ game, page }) => {
  const idleDraws = async () => {
    await game.frames(2)
    return drawsIn(page, () => game.frames(30))
  }
  await game.start(routeOf('P..F\n####'))
  await page.keyboard.press('KeyP')
  await game.frames(1)
  await game.untilPhase('paused')
  expect(await idleDraws()).toBe(0)

  await game.rewind()
  await game.play(Array(45).fill(2))
  await game.untilPhase('won')
  expect(await drawsIn(page, () => game.ticks(300))).toBeGreaterThan(0)
  expect(await idleDraws()).toBe(0)

  await game.release()
  await game.open('/map')
  await game.untilPhase('menu')
  await game.hold()
  await expect.poll(idleDraws).toBe(0)
})

test('reduced motion holds the backdrop still while the camera moves', async ({ game, page }) => {
  const skyChange = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion })
    await game.rewind()
    const sky = () => pictureOf(page, { x: 0, y: 0, width: 844, height: 200 })
    const before = await sky()
    await game.play(Array(150).fill(2))
    return difference(before, await sky(), 2)
  }
  await game.start(routeOf(`${'.\n'.repeat(12)}${'.'.repeat(20)}P${'.'.repeat(60)}F\n${'#'.repeat(82)}`))
  expect(await skyChange('no-preference')).toBeGreaterThan(0.05)
  expect(await skyChange('reduce')).toBe(0)
})

test('playing world after world keeps no more textures, buffers or listeners', async ({ game, page }) => {
  const tab = { game, page, cdp: await meter(page) }
  const ids = ['1-1', '2-1', '3-1', '4-1']
  await game.start('/play/4-1')
  const first = await playRound(tab, ids, 1.5)
  await playRound(tab, ids, 1.5)
  const last = await playRound(tab, ids, 1.5)
  expect(first.textures).toBeGreaterThan(0)
  expect(last).toMatchObject({ textures: first.textures, buffers: first.buffers })
  expect(last.listeners).toBeLessThanOrEqual(first.listeners * 1.1)
})
