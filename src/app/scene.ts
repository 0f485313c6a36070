import { shallowRef, type ShallowRef } from 'vue'
import type { Level } from '../level/level'
import type { Ghost } from '../play/ghost'
import type { Look } from '../render/art/look'
import type { EditorPreview, Insets, SceneProps, SceneStatus } from '../render/view'

/** What the touch controls take of the window, in CSS pixels. */
interface TouchSpace {
  /** In portrait, the height of the deck that the game ends above. */
  readonly deck: number
  /** In landscape, how far in from each edge thumbs cover the game. */
  readonly covered: Insets
}

/** What the screens tell the one scene that lies under them all, and what it tells them. */
export interface SceneService {
  readonly sceneStatus: ShallowRef<SceneStatus>
  /** Set by the editor while it draws a level in place of the game. */
  readonly editorPreview: ShallowRef<EditorPreview | null>
  /** The level that comes next, if that is known. Whoever sets it clears it: its textures are held meanwhile. */
  readonly upcoming: ShallowRef<Level | null>
  /** The looks that have been asked for, by world. To import one again would wait behind every other download. */
  readonly looks: Map<number, Promise<Look>>
  /** Those that race the player. */
  readonly ghosts: ShallowRef<readonly Ghost[]>
  readonly touchSpace: ShallowRef<TouchSpace>
  /** How the level lay on the canvas in the last frame. Not reactive: it changes on every frame. */
  readonly framing: SceneProps['framing']
}

export function createScene(): SceneService {
  return {
    sceneStatus: shallowRef('loading'),
    editorPreview: shallowRef(null),
    upcoming: shallowRef(null),
    looks: new Map(),
    ghosts: shallowRef([]),
    touchSpace: shallowRef({ deck: 0, covered: { top: 0, right: 0, bottom: 0, left: 0 } }),
    framing: { x: 0, y: 0, zoom: 1 },
  }
}
