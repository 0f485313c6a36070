import { PNG } from 'pngjs'
import { worlds } from '../src/content/manifest'
import { holdingsOf, playRound } from '../tools/bench/frames/endurance'
import { sawWall } from '../tools/bench/frames/levels'
import { meter } from '../tools/bench/frames/tab'
import { editorOf } from './support/editor'
import { expect, routeOf } from './support/game'
import { canvasOf, difference, drawsIn, everyTile, leaksIn, pictureOf, test } from './support/gl'

for (const [world, night] of worlds.flatMap(({ number }) => [false, true].map((dark) => [number, dark]))) {
  test(`world ${world}${night ? ' at night' : ''} looks as it should, in at most 6 draw calls`, async ({
    game,
    page,
  }) => {
    await game.start(routeOf(everyTile(world, night)))
    await game.ticks(119)
    const draws = await drawsIn(page, () => game.frames(1))
    expect(draws).toBeGreaterThan(0)
    expect(draws).toBeLessThanOrEqual(6)
    // Other builds of Chromium smooth the edges of shapes a little differently.
    expect(await pictureOf(page)).toMatchSnapshot(`world-${world}${night ? '-night' : ''}.png`, {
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

test('the block is on the canvas where the observable state says that it was drawn', async ({
  game,
  page,
}) => {
  await game.start(routeOf(`${'.\n'.repeat(8)}P${'.'.repeat(22)}F\n${'#'.repeat(24)}`))
  // Nothing else in this level is so deep a blue.
  const middleOfBlue = async () => {
    const { data, width } = PNG.sync.read(await pictureOf(page))
    const columns = []
    for (let at = 0; at < data.length; at += 4)
      if (data[at] < 70 && data[at + 2] > 180) columns.push((at / 4) % width)
    expect(columns.length).toBeGreaterThan(150)
    return (Math.min(...columns) + Math.max(...columns)) / 2
  }
  const before = { drawn: (await game.state()).drawn.x, seen: await middleOfBlue() }
  await game.play([...Array(30).fill(2), ...Array(60).fill(0)])
  const moved = (await game.state()).drawn.x - before.drawn
  expect(moved).toBeGreaterThan(90)
  expect(((await middleOfBlue()) - before.seen) / moved).toBeCloseTo(1, 0.7)
})

test('the canvas takes one sample for each pixel', async ({ game, page }) => {
  await game.start('/play/1-1')
  const attributes = await canvasOf(page).evaluate((canvas) =>
    canvas.getContext('webgl2').getContextAttributes(),
  )
  expect(attributes).toMatchObject({ antialias: false, alpha: false })
})

test('the stopwatch shows seconds and tenths, at any size of text', async ({ game, page }) => {
  const shown = () =>
    page.locator('[role=timer] .reel').evaluate(({ dataset, scrollTop, scrollHeight }) => {
      const lines = dataset.lines.split('\n')
      return lines[(lines.length * scrollTop) / scrollHeight]
    })
  await game.start('/play/1-1')
  expect(await shown()).toBe('0.0')
  await game.ticks(59)
  expect(await shown()).toBe('0.9')
  await game.ticks(3631)
  expect(await shown()).toBe('1:01.5')
  await page.keyboard.press('KeyP')
  await page.setViewportSize({ width: 1000, height: 900 })
  await expect.poll(() => game.frames(1).then(shown)).toBe('1:01.5')
  await game.rewind()
  expect(await shown()).toBe('0.0')
})

test('a batch of over 65,536 corners is drawn to its end', async ({ game, page }) => {
  await page.setViewportSize({ width: 1600, height: 1100 })
  await game.open('/editor')
  const editor = editorOf(page)
  await editor.grid.waitFor()
  await game.hold()
  const rock = `${'#'.repeat(400)}\n`.repeat(120)
  await editor.drop('rock.level', `name: Rock\n${rock}${'P'.padStart(200, '#').padEnd(400, '#')}\n${rock}`)
  await expect(editor.settings).toContainText('Rock')
  for (let step = 0; step < 8; step++) await page.keyboard.press('-')
  await game.frames(1)
  const { x, y, width, height } = await editor.grid.locator('svg').boundingBox()
  expect((await editor.sight()).width / width).toBeCloseTo(4)
  // The last rows to be put.
  expect(await leaksIn(page, { x, y: y + height - 40, width, height: 40 })).toBe(0)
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

for (const reducedMotion of ['reduce', 'no-preference']) {
  test(`the backdrop moves with the camera unless motion is reduced: ${reducedMotion}`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion })
    await game.start(routeOf(`${'.\n'.repeat(12)}${'.'.repeat(20)}P${'.'.repeat(60)}F\n${'#'.repeat(82)}`))
    const sky = () => pictureOf(page, { x: 0, y: 0, width: 844, height: 200 })
    const before = await sky()
    await game.play(Array(150).fill(2))
    const change = difference(before, await sky(), 2)
    if (reducedMotion === 'reduce') expect(change).toBe(0)
    else expect(change).toBeGreaterThan(0.05)
  })
}

test('playing world after world keeps no more textures, buffers or listeners', async ({ game, page }) => {
  // Each sound that is still ringing holds a listener.
  await page.addInitScript(
    () => (localStorage['sawdust.settings'] = JSON.stringify({ format: 1, muted: true })),
  )
  const tab = { game, page, cdp: await meter(page) }
  const round = () => playRound(tab, ['1-1', '2-1', '3-1', '4-1'], 1.5).then(() => holdingsOf(tab))
  await game.start('/play/4-1')
  const first = await round()
  await round()
  const last = await round()
  expect(first.textures).toBeGreaterThan(0)
  expect(last).toMatchObject({ textures: first.textures, buffers: first.buffers })
  expect(last.listeners).toBeLessThanOrEqual(first.listeners * 1.1)
})
