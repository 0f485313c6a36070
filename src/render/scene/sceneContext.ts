import { inject, onUnmounted, shallowRef, type InjectionKey } from 'vue'
import { Signal } from '../../play/signal'
import type { GameEvent } from '../../sim/events'
import type { Tuning } from '../../sim/tuning'
import type { Look, Vista } from '../art/look'
import type { Pen } from '../art/picture'
import { Atlas } from '../atlas'
import { Layers } from '../batch/layers'
import { FrameBuilder } from '../frameBuilder'
import { MechanicLayer } from '../mechanicLayer'
import type { Depth, Drawing } from '../drawing'
import { flag } from '../mechanics/flag'
import { saw } from '../mechanics/saw'
import type { Sheet } from '../sheet'
import type { SceneProps } from '../view'

/** What the frames need of Pixi. */
export interface Surface {
  readonly upload: (sheet: Sheet) => void
  /** Draws the frame that the builder holds. */
  readonly render: () => void
}

/** What the scene shares with the components under it. */
export class SceneContext {
  readonly builder = new FrameBuilder()
  readonly atlas = new Atlas()
  readonly backdropAtlas = new Atlas()
  readonly layers = new Layers()
  /** Whether a run has been shown that goes through several looks. */
  readonly changesLook = shallowRef(false)
  /** Hands the movers' pen from layer to layer. */
  readonly moving = new Signal<Pen>()
  readonly happened = new Signal<GameEvent>()
  /** Sent by World, once Pixi has come and started. */
  readonly started = new Signal<Surface>()
  /** The canvas's size for the next frame, in device pixels. */
  readonly size = { width: 1, height: 1 }
  /** Whether a frame must be drawn even if nothing is moving. */
  dirty = true
  /** Of the frame being drawn. None is drawn until its look has come. */
  look!: Look
  night = false
  readonly vista: Vista = {
    width: 0,
    height: 0,
    base: 0,
    across: 0,
    risen: 0,
    time: 0,
    effects: 1,
    night: false,
  }
  drawings: readonly Drawing[] = []
  private machines: MechanicLayer[] = []
  /** Those that are near the view, which few are, and what they were chosen by. */
  private nearby?: { readonly machines: MechanicLayer[]; readonly version: number; readonly tuning: Tuning }

  /** `scene` is a plain copy of the props: reading reactive ones on every frame costs time and garbage. */
  constructor(public scene: SceneProps) {}

  show(scene: SceneProps): void {
    // The editor draws the same level differently.
    if (Boolean(scene.editorPreview) !== Boolean(this.scene.editorPreview)) this.builder.near.forget()
    this.scene = scene
    this.dirty = true
  }

  /** Takes the drawings of the level about to be drawn. */
  use(drawings: readonly Drawing[]): void {
    if (drawings === this.drawings) return
    const { frame, near } = this.builder
    this.drawings = drawings
    this.changesLook.value ||= frame.level.comingParts !== undefined
    this.nearby = undefined
    // Saws and the flag have components of their own.
    this.machines = drawings
      .filter((each) => each !== saw && each !== flag && (each.moving || each.parts))
      .map((each) => new MechanicLayer(each, frame, near))
  }

  drawMachines(pen: Pen, depth: Depth): void {
    const { version } = this.builder.near
    const { tuning } = this.builder.frame
    if (this.nearby?.version !== version || this.nearby.tuning !== tuning)
      this.nearby = { machines: this.machines.filter((each) => each.isNear()), version, tuning }
    const { machines } = this.nearby
    for (let index = 0; index < machines.length; index++) machines[index]!.draw(pen, depth)
  }

  throwSprays({ type, x, y }: GameEvent): void {
    for (const { sprays } of this.drawings)
      sprays?.[type]?.forEach((spray) => this.builder.particles.throw(spray, x, y))
  }
}

export const sceneContextKey: InjectionKey<SceneContext> = Symbol('context')

export function useSceneContext(): SceneContext {
  return inject(sceneContextKey)!
}

export function useEvents(listener: (event: GameEvent) => void): void {
  onUnmounted(useSceneContext().happened.listen(listener))
}

/** Draws on each frame, among the movers. Layers lie in the order of their components, the last on top. */
export function useLayer(draw: (pen: Pen) => void): void {
  onUnmounted(useSceneContext().moving.listen(draw))
}
