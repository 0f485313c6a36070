// npx tsx tests/audio/bench.ts: what making sound costs the main thread, with a live AudioContext.
import { chromium } from '@playwright/test'
import { tunes } from '../../src/audio/tunes/all'
import { launchOptions } from '../../tools/browser/findBrowser'
import { serveFolder } from '../../tools/serve/server.js'
import { bundle } from '../../tools/browser/bundle'

const SECONDS_A_TUNE = 6

/** In the page: the milliseconds that each call took, by kind of call. */
async function timeCalls(seconds) {
  const times = { 'open the context': [], 'build the mixer': [], 'queue music': [], 'play an effect': [] }
  const names = Object.keys(studio.effects)
  const mix = { tune: studio.tunes.title, musicVolume: 1, effectsVolume: 1, ducked: false }
  studio.warmUp()
  await new Promise((resolve) => setTimeout(resolve, 1500))
  const context = studio.timed(times['open the context'], () => new AudioContext())
  const mixer = studio.timed(times['build the mixer'], () => new studio.Mixer(context, mix))
  for (const tune of Object.values(studio.tunes)) {
    mixer.set({ ...mix, tune })
    for (let pulse = 0; pulse < seconds * 10; pulse++) {
      await new Promise((resolve) => setTimeout(resolve, 100))
      studio.timed(times['queue music'], () => mixer.keepUp())
      studio.timed(times['play an effect'], () => mixer.play(names[pulse % names.length]))
    }
  }
  return times
}

const browser = await chromium.launch(launchOptions())
const page = await browser.newPage()
// Loopback is a secure context, as the installed game's is.
const site = await serveFolder('src')
await page.goto(`http://127.0.0.1:${site.port}/ui/theme.css`)
await page.addScriptTag({ content: await bundle('tests/audio/studio.ts', 'studio') })
const session = await page.context().newCDPSession(page)
await session.send('Performance.enable', { timeDomain: 'threadTicks' })
for (const [call, times] of Object.entries(await page.evaluate(timeCalls, SECONDS_A_TUNE))) {
  const mean = times.reduce((sum, time) => sum + time) / times.length
  console.log(
    `${call}: mean ${mean.toFixed(2)} ms, worst ${Math.max(...times).toFixed(1)} ms of ${times.length}`,
  )
}
// The times above are by the clock, so a busy machine inflates them. This one it does not.
const { metrics } = await session.send('Performance.getMetrics')
const cpu = metrics.find(({ name }) => name === 'TaskDuration').value * 1000
const frames = Object.keys(tunes).length * SECONDS_A_TUNE * 60
console.log(`main-thread CPU, music and ten effects a second: ${(cpu / frames).toFixed(3)} ms a frame`)
await browser.close()
site.stop()
