import type { Level } from '../../level/level'
import type { Atlas } from '../atlas'
import { DrawingLoader, type ShownDrawings } from '../drawingLoader'
import { LookLoader, type ShownLook } from '../lookLoader'
import { drawings } from '../mechanics/all'
import { sharedPictures } from '../sharedPictures'
import type { Contents, Sheet } from '../sheet'
import { nextTask } from '../slices'
import type { SceneContext } from './sceneContext'

/** Device pixels to a level pixel past which a bake is stretched: a backdrop may be soft, and is large. */
const SHARPEST = { backdrop: 2, level: 5 } as const
/** Milliseconds of baking to a task: while the picture waits for it, and after each frame of a run. */
const SLICE = { awaited: 14, inPlay: 2 } as const

/** All that a level is drawn with. */
export interface Art {
  readonly look: ShownLook
  readonly used: ShownDrawings
  readonly near: Contents
  readonly far: Contents
}

const backdropScaleAt = (scale: number): number => Math.min(scale, SHARPEST.backdrop)

const backdropOf = ({ far }: ShownLook, scale: number): Contents => ({
  look: far,
  more: [],
  scale: backdropScaleAt(scale),
})

/** Fetches a level's look and drawings, and bakes them in slices. It does so ahead for the level that comes next. */
export class LevelArt {
  private readonly looks: LookLoader
  private readonly mechanics: DrawingLoader
  private readonly atlases: readonly Atlas[]
  private wanted?: Art
  private expected?: Art
  /** The upcoming level for which nothing is left to do, with the art that is now wanted. */
  private readyFor?: Level | null
  private scheduled = false

  /** `onReady` is called when something that was waited for has come or been baked. */
  constructor(
    private readonly context: SceneContext,
    private readonly upload: (sheet: Sheet) => void,
    private readonly onReady: () => void,
    private readonly onFailed: () => void,
  ) {
    this.looks = new LookLoader(context.scene.loadLook, onReady)
    this.mechanics = new DrawingLoader(drawings, onReady)
    this.atlases = [context.atlas, context.backdropAtlas]
  }

  /** Whether what was last asked for is baked at its scale. */
  get sharp(): boolean {
    return this.context.atlas.sharp && this.context.backdropAtlas.sharp
  }

  /** Whether it is baked at some scale. */
  get usable(): boolean {
    return this.context.atlas.usable && this.context.backdropAtlas.usable
  }

  /** Whether something that was asked for is being baked. */
  private get awaited(): boolean {
    return this.atlases.some(({ busy, sharp }) => busy && !sharp)
  }

  /** Asks for a level's art. It gives nothing until that has been downloaded. */
  want(level: Level, editing: boolean, scale: number, backdropScale: number): Art | undefined {
    const art = this.artOf(level, editing, scale, backdropScale, this.wanted)
    if (art && art === this.wanted) return art
    this.wanted = art
    this.readyFor = undefined
    if (art) this.context.atlas.want(art.near)
    // The backdrop need not wait for the drawings.
    const look = this.looks.lookFor(level)
    if (look) this.context.backdropAtlas.want(backdropOf(look, backdropScale))
    if (this.awaited) void this.schedule()
    return art
  }

  /** Call it after each frame. It does one slice towards the `upcoming` level. */
  lookAhead(upcoming: Level | null, scale: number): void {
    if (upcoming === this.readyFor || !this.sharp) return
    this.readyFor = undefined
    this.expected = upcoming ? this.artOf(upcoming, false, scale, scale, this.expected) : undefined
    this.context.atlas.expect(this.expected?.near)
    this.context.backdropAtlas.expect(this.expected?.far)
    if (this.context.atlas.busy || this.context.backdropAtlas.busy) void this.schedule()
    else if (this.expected || !upcoming) this.readyFor = upcoming
  }

  /** Bakes for one slice of time. */
  work(): void {
    const { awaited } = this
    const { game, attract } = this.context.scene
    const running = game.phase === 'playing' && !attract
    const start = performance.now()
    const slice = awaited || !running ? SLICE.awaited : SLICE.inPlay
    try {
      for (const atlas of this.atlases) {
        while (atlas.busy && (!awaited || !atlas.sharp)) {
          // An upload is long enough to have a task to itself.
          if (performance.now() - start > (atlas.uploadsNext ? 1 : slice)) return
          atlas.work(this.upload)
        }
      }
    } catch (error) {
      this.onFailed()
      throw error
    }
  }

  private async schedule(): Promise<void> {
    if (this.scheduled) return
    this.scheduled = true
    do {
      await nextTask()
      const { awaited } = this
      this.work()
      if (awaited && !this.awaited) void nextTask().then(this.onReady)
    } while (this.awaited)
    this.scheduled = false
  }

  /** It gives `last` again if nothing has changed, so that a frame makes no garbage. */
  private artOf(
    level: Level,
    editing: boolean,
    scale: number,
    backdrop: number,
    last?: Art,
  ): Art | undefined {
    const look = this.looks.lookFor(level)
    const used = this.mechanics.drawingsFor(level, editing)
    if (!look || !used) return undefined
    // The editor zooms smoothly, so it bakes only at each doubling.
    const near = editing ? Math.min(4, 2 ** Math.ceil(Math.log2(scale))) : Math.min(scale, SHARPEST.level)
    const far = backdropScaleAt(backdrop)
    if (last?.look === look && last.used === used && last.near.scale === near && last.far.scale === far)
      return last
    return {
      look,
      used,
      near: { look: look.near, more: [sharedPictures, ...used.pictures], scale: near },
      far: backdropOf(look, backdrop),
    }
  }
}
