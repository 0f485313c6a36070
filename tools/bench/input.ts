import { chromium } from '@playwright/test'
import { bundle } from '../browser/bundle'
import { launchOptions } from '../browser/findBrowser'

// The cost of one frame's input, in Chromium: the browser's own getGamepads(), then four busy pads of
// different shapes beside held keys and fingers, then one tick's snapshot.

const TARGET_MS = 0.05
const FRAMES = 200_000

const PAGE = `
  const controls = new input.Controls(() => {})
  controls.keyboard.bindings = { left: ['KeyA'], right: ['KeyD'], jump: ['Space'], pause: [], restart: [] }
  controls.startRun()
  controls.keyboard.down({ code: 'KeyD', repeat: false })
  controls.fingers.hold(1, 1)
  const pads = [
    ['standard', 17, [0, 0, 0, 0]],
    ['', 11, [0, 0, -1, 0, 0, -1, 0, 0]],
    ['', 12, [0, 0, 0, 0, 0, 0, 0, 0, 0, 23 / 7]],
    ['', 16, [9 / 7, 0, 0, 0, 0, -1, -1]],
  ].map(([mapping, buttons, axes], slot) => ({
    id: 'Pad ' + slot,
    mapping,
    connected: true,
    axes,
    buttons: Array.from({ length: buttons }, () => ({ pressed: false })),
  }))
  window.playFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      navigator.getGamepads()
      for (const pad of pads) {
        pad.axes[1] = Math.sin(frame / 9)
        pad.buttons[0].pressed = frame % 20 < 10
      }
      controls.pads.poll(pads)
      controls.take()
    }
  }`

const script = await bundle('src/input/controls.ts', 'input')
const browser = await chromium.launch(launchOptions())
const page = await browser.newPage()
await page.addScriptTag({ content: `${script};${PAGE}` })
const session = await page.context().newCDPSession(page)
await session.send('Performance.enable', { timeDomain: 'threadTicks' })

async function cpuMs(): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics')
  return (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN) * 1000
}

/** The main thread's CPU time, so that a busy machine does not count. */
async function msAFrame(frames: number): Promise<number> {
  const before = await cpuMs()
  await page.evaluate(`playFrames(${frames})`)
  return ((await cpuMs()) - before) / frames
}

const cold = await msAFrame(600)
const warm = await msAFrame(FRAMES)
await browser.close()

console.log(`First 600 frames: ${cold.toFixed(4)} ms of CPU a frame`)
console.log(`Next ${FRAMES} frames: ${warm.toFixed(4)} ms of CPU a frame (target: under ${TARGET_MS})`)
process.exitCode = warm < TARGET_MS ? 0 : 1
