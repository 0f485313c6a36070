import { Sprite, type Container } from 'pixi.js'
import type { Pen, Picture } from './art/picture'
import type { Atlas } from './atlas'

/** Spare sprites are shrunk to nothing, since hiding one makes Pixi rebuild its batch. Past this many it pays. */
const MOST_SPARE = 96

/** Writes what is put between `begin` and `end` to a container's sprites, which it reuses from frame to frame. */
export class SpritePen implements Pen {
  private sprites: Sprite[] = []
  private textures: Atlas['textures'] = []
  private used = 0
  private lastUsed = 0
  private shown = 0

  constructor(
    private readonly container: Container,
    private readonly atlas: Atlas,
  ) {}

  /** Whether its sprites are from an earlier bake. */
  get stale(): boolean {
    return this.textures !== this.atlas.textures
  }

  begin(): void {
    if (this.stale) {
      if (this.sprites.length > 0) for (const sprite of this.container.removeChildren()) sprite.destroy()
      this.sprites = []
      this.shown = this.used = 0
      this.textures = this.atlas.textures
    }
    this.lastUsed = this.used
    this.used = 0
  }

  put(picture: Picture, x: number, y: number, angle = 0, wide = 1, tall = wide, alpha = 1): void {
    const sprite = this.next(picture)
    sprite.position.set(x, y)
    sprite.rotation = angle
    sprite.scale.set(wide, tall)
    sprite.alpha = alpha
  }

  end(): void {
    const { sprites, used } = this
    for (let index = used; index < this.lastUsed; index++) sprites[index]!.scale.set(0, 0)
    if (this.shown - used > MOST_SPARE) while (this.shown > used) sprites[--this.shown]!.visible = false
  }

  private next(picture: Picture): Sprite {
    if (this.used === this.sprites.length) this.sprites.push(this.container.addChild(new Sprite()))
    const sprite = this.sprites[this.used++]!
    if (this.used > this.shown) {
      sprite.visible = true
      this.shown = this.used
    }
    const texture = this.textures[picture.id]!
    if (sprite.texture !== texture) sprite.texture = texture
    return sprite
  }
}
