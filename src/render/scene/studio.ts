import type { Container } from 'pixi.js'
import { inject, onMounted, onUnmounted, useTemplateRef, type InjectionKey } from 'vue'
import { Signal } from '../../play/signal'
import type { GameEvent } from '../../sim/events'
import type { Pen } from '../art/picture'
import { Atlas } from '../atlas'
import { Director } from '../director'
import { SpritePen } from '../spritePen'
import type { SceneProps } from '../view'

/** What World shares with the components under it. */
export class Studio {
  readonly director = new Director()
  readonly atlas = new Atlas(false)
  readonly backdropAtlas = new Atlas(true)
  /** Sent once the sight is ready and before Pixi renders: the time to write to nodes. */
  readonly drawing = new Signal()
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

interface LayerOptions {
  /** Asked on each frame. While it says no, the layer keeps its sprites as they are. */
  readonly changed?: () => boolean
  readonly atlas?: Atlas
}

/** Draws into the component's `<Container ref="layer">` on each frame, past Vue's reactivity. */
export function useLayer(
  draw: (pen: Pen, layer: Container) => void,
  { changed, atlas }: LayerOptions = {},
): void {
  const studio = useStudio()
  const container = useTemplateRef<Container>('layer')
  let stop: (() => void) | undefined
  onMounted(() => {
    const layer = container.value!
    const pen = new SpritePen(layer, atlas ?? studio.atlas)
    stop = studio.drawing.listen(() => {
      if (changed && !changed() && !pen.stale) return
      pen.begin()
      draw(pen, layer)
      pen.end()
    })
    studio.dirty = true
  })
  onUnmounted(() => stop?.())
}
