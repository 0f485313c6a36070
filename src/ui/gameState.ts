import { JUMP, LEFT, RIGHT } from '../sim/input'
import { heldInput } from './controls/devices'
import { game } from './game'
import { bestOf } from './progress/records'
import { sceneStatus } from './scene'

/** A fresh copy on each read, so nothing done to it can change the game. */
function gameState(): object {
  const { run } = game
  const level = run?.kind === 'level' ? run.current : undefined
  const held = heldInput()
  return {
    // A level is not in play until it can be seen.
    phase: sceneStatus.value === 'loading' ? 'menu' : game.phase,
    level: run?.id ?? null,
    tick: run?.current.tick ?? 0,
    lives: level?.lives ?? (run?.current.status === 'playing' ? 1 : 0),
    jumps: level?.jumps ?? 0,
    score: run?.kind === 'catch' ? run.current.score : 0,
    best: run ? bestOf(run) : null,
    player: {
      x: run?.current.x ?? 0,
      y: run?.current.y ?? 0,
      vx: run?.current.vx ?? 0,
      vy: level?.vy ?? 0,
      onGround: level?.onGround ?? true,
    },
    drawn: { ...game.drawn },
    input: { left: (held & LEFT) !== 0, right: (held & RIGHT) !== 0, jump: (held & JUMP) !== 0 },
  }
}

export function exposeGameState(): void {
  Object.defineProperty(window, '__gameState', { get: gameState })
}
