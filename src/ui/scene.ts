import { shallowRef } from 'vue'
import type { Ghost } from '../play/ghost'
import type { Blueprint, Insets, SceneStatus } from '../render/view'

// What the screens tell the one scene that lies under them all, and what it tells them.

export const sceneStatus = shallowRef<SceneStatus>('loading')

/** Set by the editor while it draws a level in place of the game. */
export const blueprint = shallowRef<Blueprint | null>(null)

/** The ghosts that come from the player's records and the solver. */
export const ghosts = shallowRef<readonly Ghost[]>([])

/** The sender of a race link. */
export const rival = shallowRef<Ghost | null>(null)

/** What the touch controls take of the window, in CSS pixels. */
export const touchSpace = shallowRef<{
  /** In portrait, the height of the deck that the game ends above. */
  readonly deck: number
  /** In landscape, how far in from each edge thumbs cover the game. */
  readonly covered: Insets
}>({ deck: 0, covered: { top: 0, right: 0, bottom: 0, left: 0 } })

/** How the level lay on the canvas in the last frame. Not reactive: it changes on every frame. */
export const framing = { x: 0, y: 0, zoom: 1 }
