import { TILE, type Level } from '../level/level'
import { PLAYER } from '../sim/shapes'
import type { Insets, Viewport } from './view'

/** Device pixels to a tile: a whole number, so that tiles meet on pixel edges. */
export function tileSizeFor({ width, height, ratio }: Viewport): number {
  // A phone shows the least that is fair. A large screen shows more, rather than only larger.
  const rows = Math.max(11.5, Math.min(15, 8.5 + height / 130))
  const columns = Math.max(13, Math.min(20, width / 44))
  return Math.max(4, Math.floor(ratio * Math.min(width / columns, height / rows)))
}

/** What the camera follows. */
export interface Subject {
  /** The player's top-left corner. */
  readonly x: number
  readonly y: number
  readonly vx: number
  readonly vy: number
  /** On the ground or on a wall: the only heights worth settling at. */
  readonly footed: boolean
  /** `y` after the last tick: on the frame of a landing, `y` itself is still in the air. */
  readonly footing: number
}

/** The view, in level pixels. */
export interface Lens {
  readonly width: number
  readonly height: number
  readonly covered: Insets
  /** Behind the title the player is kept low and to the left, clear of the logo and the menu. */
  readonly aside: boolean
}

/** A held jump rises less than this, so it leaves the camera's height alone. */
const JUMP_ROOM = 120
/** The least space between the player and an edge, a thumb or a notch. */
const MARGIN = 20
/** What it tries to keep above the player, beyond that. */
const HEADROOM = 1.5 * TILE
/** The camera is stepped in slices this long at most, in seconds, so a slow display moves it as a fast one does. */
const SLICE = 1 / 200
/** The rate at which it closes on where it wants to be, a second. */
const STIFFNESS = 7

const between = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most))

export class Camera {
  /** The level's point at the view's top-left corner. */
  x = 0
  y = 0
  /** How far ahead it looks: −1 to 1. */
  private lead = 0
  /** The height that it frames: where the player last stood, unless they have gone well above or below. */
  private floor = 0
  /** The player, as of the last slice. */
  private seenX = 0
  private seenY = 0

  /** Jumps to where it would come to rest. */
  cut(subject: Subject, lens: Lens, level: Level): void {
    this.lead = subject.x < (level.width * TILE) / 2 ? 0.5 : -0.5
    this.seenX = subject.x
    this.floor = this.seenY = subject.y
    this.moveAcross(lens, level, 1)
    this.moveDown(subject, lens, level, 1)
  }

  follow(subject: Subject, lens: Lens, level: Level, seconds: number): void {
    const slices = Math.ceil(seconds / SLICE)
    const slice = seconds / slices
    const ease = 1 - Math.exp(-STIFFNESS * slice)
    for (let left = slices; left > 0; left--) {
      this.seenX += (subject.x - this.seenX) / left
      this.seenY += (subject.y - this.seenY) / left
      this.lead = between(-1, this.lead + subject.vx * slice * 0.5, 1)
      this.moveAcross(lens, level, ease)
      this.moveDown(subject, lens, level, ease)
    }
  }

  private moveAcross({ width, covered, aside }: Lens, level: Level, ease: number): void {
    const middle = this.seenX + PLAYER / 2
    const spare = level.width * TILE - width
    const ahead = middle + this.lead * Math.min(width * 0.17, 120) - width / 2
    const wanted = aside ? middle - width * 0.17 : spare < 0 ? spare / 2 : between(0, ahead, spare)
    // Keeping the player in sight comes before keeping to the level.
    const least = this.seenX + PLAYER + MARGIN + covered.right - width
    const most = this.seenX - MARGIN - covered.left
    this.x = between(least, this.x + (between(least, wanted, most) - this.x) * ease, most)
  }

  private moveDown(
    { footed, footing, vy }: Subject,
    { height, covered, aside }: Lens,
    level: Level,
    ease: number,
  ): void {
    const bottom = level.height * TILE
    // It does not follow the player into the pit.
    const y = Math.min(this.seenY, bottom - TILE - PLAYER)
    this.floor = footed ? footing : between(y, this.floor, y + JUMP_ROOM)
    // Falling below the floor, or thrown high above it, it looks the way that the player is going.
    const lead = (vy > 0 ? y >= this.floor : y + JUMP_ROOM <= this.floor) ? vy * 11 : 0
    const framed = this.floor + lead - height * (aside ? 0.68 : 0.53)
    // A level lower than the view lies toward its bottom, under more sky than ground.
    const lowest = bottom - height + 0.3 * Math.max(0, height - bottom)
    const within = aside ? framed : Math.min(Math.max(framed, -TILE), lowest)
    const below = PLAYER + MARGIN + covered.bottom - height
    const most = y - MARGIN - covered.top
    const wanted = Math.min(Math.max(within, this.floor + below), most - HEADROOM)
    this.y = between(y + below, this.y + (wanted - this.y) * ease, most)
  }
}
