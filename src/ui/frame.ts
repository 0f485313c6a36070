import { startLoop } from '../play/loop'
import { pollDevices, takeInput } from './controls/devices'
import { game } from './game'
import { sceneStatus } from './scene'
import { takeShowInput, theatre } from './theatre'

/** One frame runs in one direction: devices, then ticks, then whatever listens to `framed`. */
export function startFrames(): void {
  startLoop(
    (frame) => requestAnimationFrame(frame),
    (seconds) => {
      pollDevices(seconds)
      // No time passes for a player who cannot see yet.
      const elapsed = sceneStatus.value === 'ready' ? seconds : 0
      game.advance(elapsed, takeInput)
      theatre.advance(elapsed, takeShowInput)
    },
  )
}
