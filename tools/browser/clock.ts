declare global {
  interface Window {
    __clock: {
      /** Whether the last draw call filled its pixels, so that the canvas shows the last frame. */
      seen: boolean
      hold(): void
      release(): void
      run(frames: number, milliseconds: number, unseen?: boolean): Promise<void>
    }
  }
}

/**
 * Runs in the page before the game. Frames come from the browser until `__clock.hold()`;
 * from then on only `__clock.run()` makes them, so a test is the same on a fast machine and a slow one.
 * Unless `watched`, the browser's frames are all unseen.
 */
export function installClock(watched = true): void {
  const realFrame = requestAnimationFrame.bind(window)
  const cancelRealFrame = cancelAnimationFrame.bind(window)
  const realNow = performance.now.bind(performance)
  let waiting = new Map<number, FrameRequestCallback>()
  let lastId = 0
  let held = false
  let now = 0
  let skew = 0
  let skipPixels = false

  // Filling pixels in software is most of a test's time. In an unseen frame the game does all but that.
  for (const name of ['clear', 'drawArrays', 'drawElements'] as const) {
    const draw = WebGL2RenderingContext.prototype[name] as (...args: number[]) => void
    WebGL2RenderingContext.prototype[name] = function (this: WebGL2RenderingContext, ...args: number[]) {
      window.__clock.seen = !skipPixels
      if (!skipPixels) draw.apply(this, args)
    }
  }

  const frame = (time: number, unseen: boolean): void => {
    now = time
    const callbacks = waiting
    waiting = new Map()
    skipPixels = unseen
    for (const callback of callbacks.values()) callback(now)
    skipPixels = false
  }
  const pump = (time: number): void => {
    nextFrame = realFrame(pump)
    frame(time + skew, !watched)
  }
  let nextFrame = realFrame(pump)

  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId)
  window.cancelAnimationFrame = (id) => void waiting.delete(id)
  performance.now = () => (held ? now : realNow() + skew)
  window.__clock = {
    seen: true,
    hold() {
      cancelRealFrame(nextFrame)
      held = true
    },
    release() {
      if (held) nextFrame = realFrame(pump)
      skew = now - realNow()
      held = false
    },
    async run(frames, milliseconds, unseen = false) {
      for (let count = 0; count < frames; count++) {
        frame(now + milliseconds, unseen)
        // As between real frames, Vue gets to flush its updates.
        for (let turn = 0; turn < 4; turn++) await Promise.resolve()
      }
    },
  }
}
