import type { EventType } from './events'
import { JUMP, type Input } from './input'
import { wallBeside } from './solids'
import { emit, type Turn } from './turn'

/** Starts a jump from the ground, a wall or the air, in that order of preference, and cuts it on release. */
export function jump(turn: Turn, input: Input): void {
  const { state } = turn
  const { tuning } = turn.stage
  const held = (input & JUMP) !== 0
  const pressed = held && !state.jumpHeld
  state.jumpHeld = held

  // The press lasts its own tick, the ticks up to the landing, and the first tick on the ground.
  state.buffer = pressed ? tuning.bufferTicks + 2 : Math.max(0, state.buffer - 1)
  if (state.buffer > 0) {
    const wall = state.coyote > 0 ? 0 : wallToKick(turn)
    if (state.coyote > 0) {
      leap(turn, 'jumped')
    } else if (wall !== 0) {
      state.kick = -wall * tuning.kickTicks
      state.vx = -wall * tuning.runSpeed
      leap(turn, 'wall-jumped')
    } else if (state.airJump) {
      state.airJump = false
      leap(turn, 'air-jumped')
    }
  }

  if (state.rising && !held) state.vy = Math.max(state.vy, -tuning.cutJumpSpeed)
  if (state.vy >= -tuning.cutJumpSpeed) state.rising = false
}

function wallToKick({ stage, state }: Turn): number {
  const likely = state.vx < 0 ? -1 : 1
  if (wallBeside(stage, state, likely, stage.tuning.wallReach)) return likely
  if (wallBeside(stage, state, -likely, stage.tuning.wallReach)) return -likely
  return Math.sign(state.wallCoyote)
}

function leap(turn: Turn, kind: EventType): void {
  const { stage, state } = turn
  // A jump never slows a spring's faster rise.
  if (state.vy >= -stage.tuning.jumpSpeed) {
    state.vy = -stage.tuning.jumpSpeed
    state.rising = true
  }
  state.onGround = false
  state.buffer = state.coyote = state.wallCoyote = 0
  state.jumps++
  emit(turn, kind)
  for (const jumped of stage.hooks.jumped) jumped(turn)
}
