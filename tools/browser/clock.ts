declare global {
  interface Window {
    __clock: {
      hold(): void
      release(): void
      run(frames: number, milliseconds: number, unseen?: boolean): Promise<void>
    }
  }
}

/**
 * Runs in the page before the game. Frames come from the browser until `__clock.hold()`;
 * from then on only `__clock.run()` makes them, so a test is the same on a fast machine and a slow one.
 */
export function installClock(): void {
  const realFrame = requestAnimationFrame.bind(window)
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
      if (!skipPixels) draw.apply(this, args)
    }
  }

  const frame = (time: number): void => {
    now = time
    const callbacks = waiting
    waiting = new Map()
    for (const callback of callbacks.values()) callback(now)
  }
  const pump = (time: number): void => {
    realFrame(pump)
    if (!held) frame(time + skew)
  }
  realFrame(pump)

  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId)
  window.cancelAnimationFrame = (id) => void waiting.delete(id)
  performance.now = () => (held ? now : realNow() + skew)
  window.__clock = {
    hold: () => void (held = true),
    release() {
      skew = now - realNow()
      held = false
    },
    async run(frames, milliseconds, unseen = false) {
      for (let count = 0; count < frames; count++) {
        skipPixels = unseen
        frame(now + milliseconds)
        skipPixels = false
        // As between real frames, Vue gets to flush its updates.
        for (let turn = 0; turn < 4; turn++) await Promise.resolve()
      }
    },
  }
}
