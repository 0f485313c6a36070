import type { Level } from '../level/level'

/** The canvas's size in CSS pixels, and device pixels to each. */
export interface Viewport {
  readonly width: number
  readonly height: number
  readonly ratio: number
}

/** CSS pixels in from each edge of the canvas. */
export interface Insets {
  readonly top: number
  readonly right: number
  readonly bottom: number
  readonly left: number
}

/** A level in the editor: drawn still, with no game running. It may lack a start or a flag. */
export interface Blueprint {
  readonly level: Level
  /** The level's point, in pixels, at the canvas's top-left corner. */
  readonly x: number
  readonly y: number
  /** CSS pixels to a pixel of the level. */
  readonly zoom: number
}

/** How the level lies on the canvas in the frame just drawn. */
export type Framing = Omit<Blueprint, 'level'>

export type Quality = 'auto' | 'high' | 'medium' | 'low'

/** `lost`: the browser has taken the WebGL context. `failed`: nothing can draw. */
export type SceneStatus = 'loading' | 'ready' | 'lost' | 'failed'
