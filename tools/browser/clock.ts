declare global {
  interface Window {
    __clock: { hold(): void; release(): void; run(frames: number, milliseconds: number): Promise<void> }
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
    async run(frames, milliseconds) {
      for (let count = 0; count < frames; count++) {
        frame(now + milliseconds)
        // As between real frames, Vue gets to flush its updates.
        for (let turn = 0; turn < 4; turn++) await Promise.resolve()
      }
    },
  }
}
