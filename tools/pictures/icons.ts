import { chromium } from '@playwright/test'
import { mkdirSync } from 'node:fs'
import sharp from 'sharp'
import type * as appIcon from '../../src/render/art/appIcon'
import { bundle } from '../browser/bundle'
import { launchOptions } from '../browser/findBrowser'

declare const art: typeof appIcon

/** iOS rounds the corners itself, so its icon fills the square as a maskable one does. */
const icons = [
  ['favicon', 32, false],
  ['apple-touch-icon', 180, true],
  ['icon-192', 192, false],
  ['icon-512', 512, false],
  ['maskable-512', 512, true],
] as const

const browser = await chromium.launch(launchOptions())
const page = await browser.newPage()
await page.addScriptTag({ content: await bundle('src/render/art/appIcon.ts', 'art') })
mkdirSync('public/icons', { recursive: true })
for (const [name, size, maskable] of icons) {
  const url = await page.evaluate(
    ([side, fills]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side })
      art.paintAppIcon(canvas.getContext('2d') as CanvasRenderingContext2D, side, fills)
      return canvas.toDataURL()
    },
    [size, maskable] as const,
  )
  // With a palette they are a fraction of the size, and every player stores them for offline play.
  // The favicon shares the line with the title, so it has fewer colours still.
  await sharp(Buffer.from(url.slice(url.indexOf(',')), 'base64'))
    .png({ colours: name === 'favicon' ? 16 : 256, dither: 0, effort: 10, compressionLevel: 9 })
    .toFile(`public/icons/${name}.png`)
}
await browser.close()
