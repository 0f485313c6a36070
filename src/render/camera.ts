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
/** The camera is stepped in slices this long at most, in seconds, so a slow display moves it as a fast one does. */
const SLICE = 1 / 240

const between = (least: number, value: number, most: number): number => Math.max(least, Math.min(value, most))

export class Camera {
  /** The level's point at the view's top-left corner. */
  x = 0.5
  y = 0.5
  /** How far ahead it looks: −1 to 1. */
  private lead = 0.5
  private floor = 0.5
  private lastX = 0.5
  private lastY = 0.5

  /** Jumps to where it would come to rest. */
  cut(subject: Subject, lens: Lens, level: Level): void {
    this.lead = subject.x < (level.width * TILE) / 2 ? 0.5 : -0.5
    this.floor = this.lastY = subject.y
    this.lastX = subject.x
    this.move(subject, lens, level, 1, Infinity)
  }

  follow(subject: Subject, lens: Lens, level: Level, seconds: number): void {
    if (seconds > 0) this.move(subject, lens, level, Math.ceil(seconds / SLICE - 0.01), seconds)
    this.lastX = subject.x
    this.lastY = subject.y
  }

  private move(subject: Subject, lens: Lens, level: Level, slices: number, seconds: number): void {
    const { width, height, covered, aside } = lens
    const slice = seconds / Math.max(1, slices)
    const levelHeight = level.height * TILE
    const spare = level.width * TILE - width
    const reach = aside ? 0 : Math.min(width * 0.17, 120)
    const lowest = levelHeight - height + Math.max(0, height - levelHeight) * (aside ? 0 : 0.3)
    const line = aside
      ? height * 0.68
      : Math.min(height * 0.56, height - covered.bottom - PLAYER - 2 * MARGIN)
    for (let done = 1; done <= slices; done++) {
      const x = this.lastX + ((subject.x - this.lastX) * done) / slices
      // It does not follow the player into the pit.
      const y = Math.min(this.lastY + ((subject.y - this.lastY) * done) / slices, levelHeight - TILE - PLAYER)
      if (subject.vx !== 0 && slice < Infinity)
        this.lead = between(-1, this.lead + subject.vx * slice * 0.5, 1)
      this.floor = subject.footed ? y : between(y, this.floor, y + JUMP_ROOM)
      // Falling below the floor, or thrown high above it, it looks the way that the player is going.
      const plunge = (subject.vy > 0 ? y >= this.floor : y + JUMP_ROOM <= this.floor) ? subject.vy * 11 : 0

      const wantedX = x + PLAYER / 2 + this.lead * reach - width * (aside ? 0.17 : 0.5)
      const withinX = aside ? wantedX : spare < 0 ? spare / 2 : between(0, wantedX, spare)
      const withinY = Math.min(Math.max(this.floor + plunge - line, -TILE), aside ? Infinity : lowest)

      // Keeping the player in sight comes before keeping to the level.
      const leftmost = x + PLAYER + MARGIN + covered.right - width
      const rightmost = x - MARGIN - covered.left
      const topmost = y + PLAYER + MARGIN + covered.bottom - height
      const bottommost = y - MARGIN - covered.top
      const restY = this.floor + PLAYER + MARGIN + covered.bottom - height
      this.x += (between(leftmost, withinX, rightmost) - this.x) * (1 - Math.exp(-7 * slice))
      this.y +=
        (Math.min(Math.max(withinY, restY), bottommost - 2 * TILE) - this.y) * (1 - Math.exp(-6 * slice))
      // After a respawn far away it hurries there, and does not leave the player out of sight meanwhile.
      this.x = between(leftmost, this.x, rightmost)
      this.y = between(topmost, this.y, bottommost)
    }
  }
}
