import { TILE } from '../../level/level'
import { faint, type Brush } from './brush'
import { times } from './chance'
import { cut, themePicture, type Bounds, type Picture } from './picture'

/** The sides and corners of a tile that touch more terrain, as bits. */
export const Joins = {
  up: 1,
  right: 2,
  down: 4,
  left: 8,
  upRight: 16,
  downRight: 32,
  downLeft: 64,
  upLeft: 128,
} as const

/** A material's pattern repeats after this many tiles. */
export const PATTERN = { columns: 8, rows: 4 } as const
export const PATTERN_WIDTH = PATTERN.columns * TILE
export const PATTERN_HEIGHT = PATTERN.rows * TILE
/** How far below their origin the dark tiles' pattern begins. */
export const DEEPS_TOP = PATTERN_HEIGHT + TILE

/** What a world's terrain is made of. Colours are #rrggbb. */
export interface Material {
  readonly outline: string
  /** The lit rim inside the outline. */
  readonly rim: string
  /** What the inside of a mass darkens to. */
  readonly depth: string
  /** One repeat of the pattern. What crosses its edge, by up to a tile and a half, comes back on the other side. */
  readonly pattern: (b: Brush) => void
  /** The walking surface from x = `from` to `to`; its top is y = 0. It repeats every tile. */
  readonly cap: (b: Brush, from: number, to: number, variant: number) => void
  /** A beam one tile thick, likewise. */
  readonly beam: (b: Brush, from: number, to: number, variant: number) => void
}

export interface Terrain {
  /** By place in the pattern, row by row. Their origin is the pattern's. */
  readonly fills: readonly Picture[]
  /** The same in the dark, for tiles with terrain all round. */
  readonly deeps: readonly Picture[]
  /** Outline and shading, by Joins. */
  readonly edges: readonly Picture[]
  /** By `endsOf`, then by variant. */
  readonly caps: readonly (readonly Picture[])[]
  readonly beams: readonly (readonly Picture[])[]
}

const DARKEST = 0.62
/** How far an outline or an end reaches out of its tile. */
const LIP = 4

/** A corner counts only between two joined sides, which leaves 47 shapes of the 256. */
export function shapeOf(joins: number): number {
  let shape = joins & 15
  for (let side = 0; side < 4; side++) {
    if (joins & (1 << side) && joins & (1 << ((side + 1) % 4))) shape |= joins & (16 << side)
  }
  return shape
}

export function terrainOf(material: Material): Terrain {
  // One picture holds the pattern twice, the lower in the dark, so that its shapes are painted only once.
  const sheet = themePicture([0, 0, PATTERN_WIDTH, DEEPS_TOP + PATTERN_HEIGHT], (b) => {
    const cover = (top: number): Brush => b.box(-8, top - 8, PATTERN_WIDTH + 16, PATTERN_HEIGHT + 16)
    b.pattern(PATTERN_WIDTH, PATTERN_HEIGHT, 1.5 * TILE, material.pattern, (repeat) => {
      for (const top of [0, DEEPS_TOP])
        cover(top)
          .fill(material.depth)
          .inside(() => b.at(0, top, repeat))
    })
    cover(DEEPS_TOP).fill(faint(material.depth, DARKEST))
  })
  const tiles = (top: number): Picture[] =>
    times(PATTERN.columns * PATTERN.rows, (index) => {
      const [column, row] = [index % PATTERN.columns, Math.floor(index / PATTERN.columns)]
      return cut(sheet, [column * TILE, top + row * TILE, TILE, TILE])
    })
  const runs = (paint: Material['cap'], top: number, height: number): Picture[][] =>
    times(4, (ends) =>
      times(3, (variant) => {
        const left = ends & 1 ? LIP : 0
        const bounds: Bounds = [-left, top, TILE + left + (ends & 2 ? LIP : 0), height]
        return themePicture(bounds, (b) =>
          paint(b, ends & 1 ? 0 : -TILE, ends & 2 ? TILE : 2 * TILE, variant),
        )
      }),
    )
  const edges: Picture[] = []
  for (let joins = 0; joins < 256; joins++) edges.push(edges[shapeOf(joins)] ?? edgeOf(material, joins))
  return {
    fills: tiles(0),
    deeps: tiles(DEEPS_TOP),
    edges,
    caps: runs(material.cap, -8, 30),
    beams: runs(material.beam, -LIP, TILE + 2 * LIP),
  }
}

function edgeOf(material: Material, joins: number): Picture {
  const [up = 0, right = 0, down = 0, left = 0] = times(4, (side) => (joins & (1 << side) ? 0 : 1))
  const bounds: Bounds = [-left * LIP, -up * LIP, TILE + (left + right) * LIP, TILE + (up + down) * LIP]
  return themePicture(bounds, (b) => {
    shade(b, material.depth, joins)
    // A joined side runs on out of the picture, so only the open sides show their line.
    const outline = (inset: number): Brush => {
      const [l = 0, t = 0, r = 0, d = 0] = [left, up, right, down].map((open) => (open ? inset : -TILE))
      return b.box(l, t, TILE - l - r, TILE - t - d, Math.max(0.5, 4 - inset))
    }
    if (down)
      b.box(left ? 0 : -8, TILE - 7, TILE + (left ? 0 : 8) + (right ? 0 : 8), 7).fill(
        faint(material.depth, 0.35),
      )
    outline(2.2).line(material.rim, 2.6)
    // A dark outline is lost against the dark, so the moon picks out the edge.
    if (b.night) outline(2).line('#dce8ff70', 2)
    outline(-0.3).line(material.outline, 2.4)
  })
}

/** Darkens toward each corner that has terrain all round it, so that the shade runs smoothly from tile to tile. */
function shade(b: Brush, depth: string, joins: number): void {
  const at = (corner: number): number => (joins & corner ? DARKEST : 0)
  if (joins < 16) return
  const [upLeft, upRight] = [at(Joins.upLeft), at(Joins.upRight)]
  const [downLeft, downRight] = [at(Joins.downLeft), at(Joins.downRight)]
  const ramp = (x: number, y: number, from: number, to: number): CanvasGradient =>
    b.fade(0, 0, x, y, faint(depth, from), faint(depth, to))
  const whole = (): Brush => b.box(-4, -4, TILE + 8, TILE + 8)
  if (upLeft === upRight && downLeft === downRight) whole().fill(ramp(0, TILE, upLeft, downLeft))
  else if (upLeft === downLeft && upRight === downRight) whole().fill(ramp(TILE, 0, upLeft, upRight))
  else
    b.bands(-4, TILE + 8, TILE, 16, (down) =>
      ramp(TILE, 0, upLeft + (downLeft - upLeft) * down, upRight + (downRight - upRight) * down),
    )
}
