import type { Level } from '../level/level'
import type { Look } from './art/look'
import type { Picture, PictureSet } from './art/picture'
import { MOONLIGHT } from './art/tint'
import { Quads } from './batch/quads'

/** A look by day or by night, with what each atlas must bake for it. */
export interface ShownLook {
  readonly look: Look
  readonly world: number
  readonly night: boolean
  readonly near: PictureSet
  readonly far: PictureSet
}

/** The terrain, the props and the pit. */
function nearPicturesOf(look: Look, night: boolean): PictureSet {
  const { terrain, smallProps, largeProps, hangingProps, buriedProps, pit, abyss } = look
  const { fills, deeps, edges, caps, beams } = terrain
  const all = [
    fills,
    deeps,
    edges,
    caps,
    beams,
    smallProps,
    largeProps,
    hangingProps,
    buriedProps,
    pit,
    abyss,
  ]
  return { pictures: all.flat(2), tint: night ? MOONLIGHT : undefined }
}

/** Whatever the backdrop puts in a very large view, from the ground and from high up, and the editor's veil. */
function farPicturesOf(look: Look, night: boolean): PictureSet {
  const pictures = new Set<Picture>([look.veil])
  const pen = new Quads(pictures)
  for (const risen of [0, 2000])
    look.backdrop(pen, {
      width: 2400,
      height: 1400,
      base: 1200,
      across: 0,
      risen,
      time: 0,
      effects: 1,
      night,
    })
  return { pictures: [...pictures], tint: night ? look.night : undefined }
}

/** Fetches each world's look when a level first needs it. */
export class LookLoader {
  /** Null while it is on its way. */
  private readonly looks = new Map<number, Look | null>()
  private readonly shown = { day: new Map<number, ShownLook>(), night: new Map<number, ShownLook>() }

  constructor(
    private readonly load: (world: number) => Promise<Look>,
    private readonly onLoaded: () => void,
  ) {}

  /** Nothing until the look has come. The answer is one object for each world and time of day. */
  lookFor({ world, night }: Level): ShownLook | undefined {
    const shown = night ? this.shown.night : this.shown.day
    if (shown.has(world)) return shown.get(world)
    if (!this.looks.has(world)) {
      this.looks.set(world, null)
      // A download that fails is left uncaught: the page then offers to reload, as for any other part of the game.
      void this.load(world).then((look) => {
        this.looks.set(world, look)
        this.onLoaded()
      })
    }
    const look = this.looks.get(world)
    if (!look) return undefined
    shown.set(world, {
      look,
      world,
      night,
      near: nearPicturesOf(look, night),
      far: farPicturesOf(look, night),
    })
    return shown.get(world)
  }
}
