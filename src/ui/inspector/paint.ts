import type { Framing } from '../../render/view'
import type { Shape } from './shapes'

/** Red is for overlaps alone. */
const colours: Record<Shape['kind'] | NonNullable<Shape['contact']>, string> = {
  player: '#00ff88',
  solid: '#ffffff',
  ledge: '#00e5ff',
  hazard: '#e86bff',
  sensor: '#4d9fff',
  touching: '#ffe600',
  overlapping: '#ff0000',
}
/** A dark edge under each line, so that it shows on sky and on brick. */
const EDGE = '#00000080'

/** Clears a canvas and draws shapes on it, laid out as the scene below is. */
export function paintShapes(
  canvas: HTMLCanvasElement,
  shapes: readonly Shape[],
  { x, y, zoom }: Framing,
): void {
  const ratio = Math.min(devicePixelRatio, 2)
  const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)]
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
  const pen = canvas.getContext('2d')
  if (!pen) return
  const scale = zoom * ratio
  pen.resetTransform()
  pen.clearRect(0, 0, width, height)
  pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale)

  // Shapes in contact go on top of their neighbours' edges.
  for (const shape of shapes.toSorted((a, b) => Number(Boolean(a.contact)) - Number(Boolean(b.contact)))) {
    const { radius = 0, kind, contact } = shape
    const colour = colours[contact ?? kind]
    const quiet = kind === 'solid' && !contact
    pen.beginPath()
    pen.roundRect(
      shape.x - radius,
      shape.y - radius,
      shape.width + 2 * radius,
      shape.height + 2 * radius,
      radius,
    )
    if (!quiet) {
      pen.fillStyle = colour + (contact === 'overlapping' ? '80' : '30')
      pen.fill()
      pen.strokeStyle = EDGE
      pen.lineWidth = 4 / zoom
      pen.stroke()
    }
    pen.strokeStyle = quiet ? `${colour}90` : colour
    pen.lineWidth = (quiet ? 1 : 2) / zoom
    pen.stroke()
  }
}
