import { PNG } from 'pngjs'
import { Tile } from '../../src/level/legend'
import { TILE, tileAt, type Level } from '../../src/level/level'
import type { Track } from '../../src/replay/playback'
import { PLAYER } from '../../src/sim/shapes'

/** Pixels of the picture to a pixel of the level. */
const SCALE = 0.5
/** Rows of sky drawn above the grid, to show a run that goes over the top. */
const SKY = 2

/** A part of a tile, in eighths: left, top, width, height. `round` cuts its corners off. */
type Mark = readonly [
  colour: number,
  left: number,
  top: number,
  width: number,
  height: number,
  round?: boolean,
]

const steel: Mark = [0x555555, 0, 0, 8, 8]
const marks: Partial<Record<Tile, readonly Mark[]>> = {
  [Tile.air]: [],
  [Tile.solid]: [[0x8a6642, 0, 0, 8, 8]],
  [Tile.start]: [[0x2f7de1, 1, 1, 7, 7]],
  [Tile.flag]: [
    [0x1d9a3c, 3, -16, 2, 24],
    [0x1d9a3c, 3, -16, 9, 6],
  ],
  [Tile.checkpoint]: [
    [0x1d9a3c, 3, -2, 2, 10],
    [0x1d9a3c, 1, -5, 6, 6, true],
  ],
  [Tile.screw]: [
    [0xd9a400, 0, 0, 8, 8, true],
    [0xffffff, 1, 3.5, 6, 1],
  ],
  [Tile.saw]: [[0xd62828, 0, 0, 8, 8, true]],
  [Tile.railSaw]: [
    [0xd62828, 0, 0, 8, 8, true],
    [0x000000, 2, 2, 4, 4, true],
  ],
  [Tile.plank]: [[0xc98a4b, 0, 0, 8, 2]],
  [Tile.board]: [
    [0xe07b00, 0.5, 0, 3, 3],
    [0xe07b00, 4.5, 0, 3, 3],
  ],
  [Tile.spring]: [[0x00b4a0, 1, 4, 6, 4]],
  [Tile.platform]: [[0x6a3fb5, 0, 0, 8, 3]],
  [Tile.railAcross]: [[0x999999, 0, 3.5, 8, 1]],
  [Tile.railDown]: [[0x999999, 3.5, 0, 1, 8]],
  [Tile.beltLeft]: [steel, [0xffe14d, 0, 0, 3, 4], [0xffe14d, 0, 1.5, 7, 1]],
  [Tile.beltRight]: [steel, [0x7fe3ff, 5, 0, 3, 4], [0x7fe3ff, 1, 1.5, 7, 1]],
  [Tile.cannonLeft]: [steel, [0xd62828, -6, 3, 9, 2]],
  [Tile.cannonRight]: [steel, [0xd62828, 5, 3, 9, 2]],
  [Tile.vent]: [steel, [0xffb27a, 2, -24, 4, 26, true]],
  [Tile.offbeatVent]: [steel, [0xff9ad5, 2, -24, 4, 26, true]],
  [Tile.key]: [
    [0x000000, 0, 1, 5, 5, true],
    [0x000000, 4, 3, 4, 2],
  ],
  [Tile.door]: [[0x000000, 1, 0, 6, 8]],
  [Tile.swapIn]: [[0xd14fa8, 0.5, 0.5, 7, 7]],
  [Tile.swapOut]: [
    [0x3aa7d9, 0.5, 0.5, 7, 7],
    [0xffffff, 2, 2, 4, 4],
  ],
  [Tile.refill]: [
    [0x19c25a, 3, 0, 2, 8],
    [0x19c25a, 0, 3, 8, 2],
  ],
}
const unknown: readonly Mark[] = [[0xff00ff, 1, 1, 6, 6]]

/** A whole level as a plan, with a tick every ten columns and one dot a tick along each track. */
export function drawPlan(level: Level, tracks: readonly (readonly [colour: number, Track])[]): Buffer {
  const png = new PNG({ width: level.width * TILE * SCALE, height: (level.height + SKY) * TILE * SCALE })
  png.data.fill(255)
  const fill = (colour: number, x: number, y: number, width: number, height: number, round = false): void => {
    const [left, top, across, down] = [x * SCALE, (y + SKY * TILE) * SCALE, width * SCALE, height * SCALE]
    for (let row = Math.max(0, Math.round(top)); row < Math.min(png.height, top + down); row++) {
      for (
        let column = Math.max(0, Math.round(left));
        column < Math.min(png.width, left + across);
        column++
      ) {
        if (round && Math.hypot((column + 0.5 - left) / across - 0.5, (row + 0.5 - top) / down - 0.5) > 0.5)
          continue
        png.data.writeUIntBE(colour, (row * png.width + column) * 4, 3)
      }
    }
  }

  for (let column = 0; column < level.width; column += 10)
    fill(0xe4e4e4, column * TILE, -SKY * TILE, 2, Infinity)
  // From the bottom up, so that a ceiling covers the flame under it.
  for (let row = level.height - 1; row >= 0; row--) {
    for (let column = 0; column < level.width; column++) {
      for (const [colour, left, top, width, height, round] of marks[tileAt(level, column, row)] ?? unknown) {
        fill(
          colour,
          (column + left / 8) * TILE,
          (row + top / 8) * TILE,
          (width / 8) * TILE,
          (height / 8) * TILE,
          round,
        )
      }
    }
  }
  for (const [colour, track] of tracks) {
    for (let index = 0; index < track.length; index += 2) {
      fill(colour, (track[index] ?? NaN) + PLAYER / 2 - 2, (track[index + 1] ?? NaN) + PLAYER / 2 - 2, 4, 4)
    }
  }
  return PNG.sync.write(png)
}
