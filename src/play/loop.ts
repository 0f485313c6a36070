/** Asks for one call at the next frame, with the time in milliseconds. */
export type Clock = (frame: (now: number) => void) => void

/** After a stall, the game skips the time beyond this instead of racing to catch up. */
const LONGEST_FRAME = 0.25

/** The one loop. It calls `frame` with the seconds since the last frame. */
export function startLoop(clock: Clock, frame: (seconds: number) => void): void {
  let last: number | undefined
  const next = (now: number): void => {
    clock(next)
    const seconds = Math.max(0, Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME))
    last = now
    frame(seconds)
  }
  clock(next)
}
