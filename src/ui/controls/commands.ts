import { CONFIRM, JUMP, PAUSE, RESTART, type Buttons } from '../../input/buttons'
import { game } from '../game'
import { router } from '../routes'
import { replaying } from '../theatre'
import { device } from './inUse'
import { focusHasMoved, shownScreens, startButton } from './menu/focus'
import { isMenuWay, pressInMenu } from './menu/navigation'

/** The game's own screen is on top: no replay, and nothing opened over the pause or the results. */
function gameIsOnTop(): boolean {
  if (game.phase === 'menu' || replaying.value) return false
  return !router.currentRoute.value.meta.overPlay && shownScreens().length <= 1
}

/** Whether a jump would press the focused button of the results. */
export function jumpConfirms(): boolean {
  return (game.phase === 'won' || game.phase === 'game-over') && gameIsOnTop()
}

/** Does what a fresh press asks of the screens and the phase. A key's use in menus comes before its binding. */
export function command(pressed: Buttons): void {
  const isStart = pressed & PAUSE && device.value === 'pad'
  const claimsStart = isStart ? startButton() : undefined
  if (claimsStart) return claimsStart.click()

  const onTop = gameIsOnTop()
  const running = game.phase === 'playing' || (game.phase === 'paused' && onTop)
  // Up both jumps and steers. It is a jump until the player has begun to steer.
  const jumpsOn = pressed & JUMP && jumpConfirms() && !(isMenuWay(pressed) && focusHasMoved())
  const startsOn = isStart && !running
  const jumpsIn = pressed & JUMP && !isMenuWay(pressed) && router.currentRoute.value.path === '/'
  if (pressInMenu(jumpsOn || startsOn || jumpsIn ? CONFIRM : pressed)) return

  if (pressed & PAUSE && game.phase === 'playing') game.pause()
  else if (pressed & PAUSE && onTop) game.resume()
  else if (pressed & RESTART && onTop) game.restart()
}
