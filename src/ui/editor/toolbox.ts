import { legend, Tile } from '../../level/legend'
import * as icons from './icons'

export const tools = [
  { tool: 'brush', name: 'Brush', key: 'B', icon: icons.brush },
  { tool: 'rectangle', name: 'Rectangle', key: 'R', icon: icons.rectangle },
  { tool: 'eraser', name: 'Eraser', key: 'E', icon: icons.eraser },
  { tool: 'select', name: 'Select and move', key: 'M', icon: icons.select },
  { tool: 'pan', name: 'Pan', key: 'H', icon: icons.pan },
] as const

export const paletteTiles: readonly Tile[] = Object.values(Tile).filter((tile) => tile !== Tile.air)

export const ZOOM_STEP = 1.25

export function titleOf(tile: Tile): string {
  return legend[tile].name.replace(/^./, (first) => first.toUpperCase())
}
