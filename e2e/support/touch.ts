import { button } from './buttons'

/** Real touches, through CDP. A point is `{ id, x, y }`, in CSS pixels. */
export async function fingersOf(page) {
  const session = await page.context().newCDPSession(page)
  const down = new Map()
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  const fingers = {
    /** Puts a finger down, or slides it if it is down already. */
    async put(id, { x, y }) {
      const type = down.has(id) ? 'touchMove' : 'touchStart'
      down.set(id, { id, x, y })
      await send(type, [...down.values()])
    },
    async lift(id) {
      const point = down.get(id)
      if (down.delete(id)) await send('touchEnd', [point])
    },
    async cancel() {
      down.clear()
      await send('touchCancel', [])
    },
    async tap(point, id = 9) {
      await fingers.put(id, point)
      await fingers.lift(id)
    },
  }
  return fingers
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** Holds an input (1 left + 2 right + 4 jump) on the touch controls, for `game.play`. Call it during play. */
export async function touchOf(page) {
  const fingers = await fingersOf(page)
  // A touch on the sky brings the controls back after a key has hidden them.
  await fingers.tap({ x: page.viewportSize().width / 2, y: 110 })
  const spots = []
  for (const name of ['Left', 'Right', 'Jump']) spots.push(await middleOf(button(page, name)))
  let held = 0
  return async (input) => {
    // One finger a button: Chromium holds a slide back until its next frame.
    for (const id of spots.keys()) if (held & ~input & (1 << id)) await fingers.lift(id)
    for (const [id, spot] of spots.entries()) if (input & ~held & (1 << id)) await fingers.put(id, spot)
    held = input
  }
}
