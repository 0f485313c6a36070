import { bake, destroy, type Contents, type Sheet } from './sheet'

function hasPictures(held: Contents | undefined, { look, more }: Contents): boolean {
  if (held?.look !== look) return false
  for (let index = 0; index < more.length; index++) if (!held.more.includes(more[index]!)) return false
  return true
}

const holds = (held: Contents | undefined, wanted: Contents): boolean =>
  held?.scale === wanted.scale && hasPictures(held, wanted)

/** One world's backdrop, or all else that it shows. It holds the sheet in use, and at most one other. */
export class Atlas {
  /** The sheet in use. */
  shown?: Sheet
  /** A sheet that was baked ahead or, once that is in use, the one before it. */
  spare?: Sheet
  /** Whether the sheet in use has all that is wanted, at its scale. */
  sharp = false
  private wanted?: Contents
  private baking?: { readonly contents: Contents; readonly steps: Generator<void, Sheet>; done?: Sheet }

  /** Whether the sheet in use has all that is wanted, at any scale. */
  get usable(): boolean {
    return this.wanted !== undefined && hasPictures(this.shown, this.wanted)
  }

  get busy(): boolean {
    return this.baking !== undefined
  }

  /** Takes a sheet with these contents into use: at once if it has one, or else when `work` has baked it. */
  want(contents: Contents): void {
    this.wanted = contents
    this.sharp = holds(this.shown, contents)
    if (this.sharp) return
    if (holds(this.spare, contents)) return void (this.spare = this.show(this.spare!))
    // A sheet of another look alone can be neither shown nor copied from. Its memory is quicker to use than fresh.
    if (this.shown?.more.length === 0 && this.shown.look !== contents.look && !this.baking) {
      destroy(this.shown)
      this.shown = undefined
    }
    this.begin(contents)
  }

  /** Has `work` bake what will be wanted next. With nothing to expect, it lets the spare sheet go. */
  expect(contents: Contents | undefined): void {
    if (!contents) this.forget()
    else if (!holds(this.shown, contents) && !holds(this.spare, contents)) this.begin(contents)
  }

  /** One step of the bake: a picture, or at the end the upload. */
  work(upload: (sheet: Sheet) => void): void {
    const baking = this.baking!
    const { done } = baking
    if (!done) return void (baking.done = baking.steps.next().value ?? undefined)
    this.baking = undefined
    this.spare = done
    if (this.wanted && holds(done, this.wanted)) {
      this.spare = this.show(done)
      this.forget()
    }
    upload(done)
  }

  /** Whether the next step is the upload, which is the longest. */
  get uploadsNext(): boolean {
    return this.baking?.done !== undefined
  }

  private begin(contents: Contents): void {
    if (holds(this.baking?.contents, contents)) return
    this.forget()
    this.baking = { contents, steps: bake(contents, this.shown) }
  }

  private forget(): void {
    const unused = this.spare ?? this.baking?.done
    if (unused) destroy(unused)
    this.baking?.steps.return(undefined as never)
    this.spare = this.baking = undefined
  }

  /** Gives the sheet that it replaces. */
  private show(sheet: Sheet): Sheet | undefined {
    const { shown } = this
    this.shown = sheet
    this.sharp = true
    return shown
  }
}
