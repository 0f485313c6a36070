/** A canvas that is kept off the GPU, so that it outlives a lost context. */
export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('The browser gave no canvas to draw on.')
  return context
}

/** Safari counts a dropped canvas against its limit until it is emptied. */
export function discard(canvas: { width: number; height: number }): void {
  canvas.width = canvas.height = 0
}
