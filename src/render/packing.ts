export interface Size {
  readonly width: number
  readonly height: number
}

/** Lays boxes on shelves of a given width, tallest first. `places` are in the order of `boxes`. */
export function pack(
  boxes: readonly Size[],
  width: number,
): { places: { x: number; y: number }[]; height: number } {
  const shelves: { y: number; used: number }[] = []
  const places: { x: number; y: number }[] = []
  let height = 0
  for (const [index, box] of [...boxes.entries()].sort(([, a], [, b]) => b.height - a.height)) {
    let shelf = shelves.find(({ used }) => used + box.width <= width)
    if (!shelf) {
      shelves.push((shelf = { y: height, used: 0 }))
      height += box.height
    }
    places[index] = { x: shelf.used, y: shelf.y }
    shelf.used += box.width
  }
  return { places, height }
}
