import type { Container } from 'pixi.js'
import { inject, onMounted, onUnmounted, useTemplateRef, type InjectionKey } from 'vue'
import { Signal } from '../../play/signal'
import type { GameEvent } from '../../sim/events'
import type { Pen } from '../art/picture'
import { Atlas } from '../atlas'
import { Director } from '../director'
import { Sheet } from '../sheet/sheet'
import type { SceneProps } from '../view'

/** What World shares with the components under it. */
export class Studio {
  readonly director = new Director()
  readonly atlas = new Atlas(false)
  readonly backdropAtlas = new Atlas(true)
  /** Sent once the sight is ready and before Pixi renders: the time to write to nodes. */
  readonly drawing = new Signal()
  /** Hands the movers' pen from layer to layer. */
  readonly moving = new Signal<Pen>()
  readonly happened = new Signal<GameEvent>()
  /** Whether a frame must be drawn even if nothing is moving. */
  dirty = true

  /** `scene` is a plain copy of the props: reading reactive ones on every frame costs time and garbage. */
  constructor(public scene: SceneProps) {}

  show(scene: SceneProps): void {
    // The editor draws the same level differently.
    if (Boolean(scene.blueprint) !== Boolean(this.scene.blueprint)) this.director.near.forget()
    this.scene = scene
    this.dirty = true
  }
}

export const studioKey: InjectionKey<Studio> = Symbol('studio')

export function useStudio(): Studio {
  return inject(studioKey)!
}

export function useEvents(listener: (event: GameEvent) => void): void {
  onUnmounted(useStudio().happened.listen(listener))
}

/** Draws on each frame, among the movers. Layers lie in the order of their components, the last on top. */
export function useLayer(draw: (pen: Pen) => void): void {
  onUnmounted(useStudio().moving.listen(draw))
}

/**
 * Puts a sheet in the component's `<Container ref="sheet">`, and draws it afresh on each frame, past Vue's reactivity.
 * While `changed` says no, the sheet is left as it is.
 */
export function useSheet(atlas: Atlas, draw: (pen: Pen) => void, changed?: () => boolean): Sheet {
  const container = useTemplateRef<Container>('sheet')
  const sheet = new Sheet(atlas)
  onMounted(() => container.value!.addChild(sheet))
  onUnmounted(
    useStudio().drawing.listen(() => {
      if (!changed || changed() || sheet.stale) draw(sheet.wipe())
    }),
  )
  return sheet
}
