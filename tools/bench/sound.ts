import { chromium } from '@playwright/test'
import { bundle } from '../browser/bundle'
import { launchOptions } from '../browser/findBrowser'
import { serveFolder } from '../serve/server.js'
import type * as soundCalls from './soundCalls'

declare const bench: typeof soundCalls

const browser = await chromium.launch(launchOptions())
const page = await browser.newPage()
// Any page on loopback will do: it is a secure context, as the installed game's is.
const site = await serveFolder('src')
await page.goto(`http://127.0.0.1:${site.port}/ui/theme.css`)
await page.addScriptTag({ content: await bundle('tools/bench/soundCalls.ts', 'bench') })
const session = await page.context().newCDPSession(page)
await session.send('Performance.enable', { timeDomain: 'threadTicks' })

const { times, seconds } = await page.evaluate(() => bench.timeCalls())
for (const [kind, each] of Object.entries(times)) {
  const mean = each.reduce((sum, time) => sum + time) / each.length
  console.log(
    `${kind}: mean ${mean.toFixed(2)} ms, worst ${Math.max(...each).toFixed(1)} ms of ${each.length}`,
  )
}
const { metrics } = await session.send('Performance.getMetrics')
const cpu = (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000
console.log(`Music and ten effects a second: ${(cpu / seconds / 60).toFixed(3)} ms of CPU a frame`)
await browser.close()
site.stop()
