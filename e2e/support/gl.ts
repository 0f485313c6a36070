import { PNG } from 'pngjs'
import { installProbe } from '../../tools/bench/frames/probe'
import { expect, test as base } from './game'

/** A test whose page counts its WebGL calls, at a quality that no slow machine lowers. */
export const test = base.extend({
  page: async ({ page }, use) => {
    await page.addInitScript(installProbe)
    await page.addInitScript(() => {
      localStorage['sawdust.settings'] ??= JSON.stringify({ format: 1, quality: 'high' })
    })
    await use(page)
  },
})

export const canvasOf = (page) => page.locator('[data-scene] canvas')

/** How many draw calls are made during `work`. */
export async function drawsIn(page, work) {
  const count = () => page.evaluate(() => window.__probe.draws)
  const before = await count()
  await work()
  return (await count()) - before
}

/** The canvas as a PNG, with nothing of the page over it. */
export async function pictureOf(page, clip = undefined) {
  if (!(await page.evaluate(() => window.__clock.seen))) throw new Error('The last frame was unseen.')
  return page.screenshot({
    clip,
    style: 'body * { visibility: hidden !important } [data-scene] canvas { visibility: visible !important }',
  })
}

/** The share of pixels that differ by more than `tolerance` in any channel. */
export function difference(a, b, tolerance = 0) {
  const [first, second] = [a, b].map((png) => PNG.sync.read(png).data)
  expect(first.length).toBe(second.length)
  let differing = 0
  for (let at = 0; at < first.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > tolerance))
      differing++
  }
  return (4 * differing) / first.length
}

/** How many pixels of world 1's backdrop show in a part of the canvas. Logs are brown; all behind them is green or blue. */
export async function leaksIn(page, clip) {
  const { data } = PNG.sync.read(await pictureOf(page, clip))
  let leaks = 0
  for (let at = 0; at < data.length; at += 4) if (data[at + 1] > data[at]) leaks++
  return leaks
}

/** Every tile of the legend on one screen, with a start where nothing can hurt. */
export const everyTile = (world, night = false) => `format: 2
name: Every tile ${world}
night: ${night ? 'yes' : 'no'}
world: ${world}
...........$.......####..
..@---....====.....##....
.........+....K.....|..F.
...###..............|.###
.......%%%...MM---..@....
#}..............AABB....{
##.................D....#
##.P.C...^.*.......D....#
######VW#####>>>#<<###..#
######################..#
######################..#`
