import { emptyHeader, isHeaderLine, readHeaderLine, type Header } from './header'
import { isTile, legend, Tile } from './legend'
import { limits, missingTile, type Level } from './level'
import { LevelRefusal } from './refusal'

/**
 * The one door for level text, wherever it comes from. Throws a LevelRefusal.
 * A level that it returns can be played.
 */
export function parseLevel(text: string): Level {
  const { level, firstLine } = read(text)
  const tile = missingTile(level)
  if (tile)
    throw new LevelRefusal(firstLine, 1, `the grid has no ${legend[tile].name}. Add one with ${tile}.`)
  return level
}

/** As parseLevel, for a level that is still being built: it may lack a start or a flag. */
export function parseDraft(text: string): Level {
  return read(text).level
}

export function formatLevel(level: Level): string {
  return [`name: ${level.name}`, `world: ${level.world}`, ...level.notes, ...level.rows, ''].join('\n')
}

function read(text: string): { level: Level; firstLine: number } {
  if (text.length > limits.textLength) {
    throw new LevelRefusal(
      1,
      1,
      `the text is over ${limits.textLength.toLocaleString('en')} characters long.`,
    )
  }
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r{0,2}\n|\r/)
    .map((line) => line.trimEnd())

  let header: Header = emptyHeader
  let first = 0
  for (const line of lines) {
    if (isHeaderLine(line)) header = readHeaderLine(header, line, first + 1)
    else if (line !== '') break
    first++
  }

  const grid = lines.slice(first, lines.findLastIndex((line) => line !== '') + 1)
  if (grid.length === 0) throw new LevelRefusal(lines.length, 1, 'there is no grid of tiles.')
  const rows = readRows(grid, first + 1)
  const width = Math.max(...rows.map((row) => row.length))
  const level = {
    ...header,
    width,
    height: rows.length,
    rows: rows.map((row) => row.padEnd(width, Tile.air)),
  }
  return { level, firstLine: first + 1 }
}

function readRows(grid: readonly string[], firstLine: number): string[] {
  if (grid.length > limits.rows) {
    throw new LevelRefusal(firstLine + limits.rows, 1, `the grid is over the limit of ${limits.rows} rows.`)
  }
  const counts = new Map<Tile, number>()
  return grid.map((text, row) => {
    const refuse = (column: number, reason: string): never => {
      throw new LevelRefusal(firstLine + row, column + 1, reason)
    }
    if (isHeaderLine(text)) refuse(text.indexOf(':'), '"key: value" lines go above the grid.')
    if (text.length > limits.columns)
      refuse(limits.columns, `the grid is over the limit of ${limits.columns} columns.`)
    const tiles = [...text].map((character, column) => {
      // Chat apps and web pages turn spaces into no-break spaces.
      const tile = character === ' ' || character === '\u00a0' ? Tile.air : character.toUpperCase()
      if (!isTile(tile)) return refuse(column, whyNoTile(character))
      const { name, most } = legend[tile]
      if (most !== undefined) {
        const count = (counts.get(tile) ?? 0) + 1
        counts.set(tile, count)
        if (count > most)
          refuse(
            column,
            most === 1 ? `a second ${name}. A level has only one.` : `more than ${most} ${name}s.`,
          )
      }
      return tile
    })
    return tiles.join('')
  })
}

function whyNoTile(character: string): string {
  if (character === '\t') return 'a tab has no fixed width. Use spaces or dots.'
  if (character === '\0' || character === '\uFFFD') return 'this is not UTF-8 text. Save the file as UTF-8.'
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
  return `unknown character ${/[!-~]/.test(character) ? `"${character}"` : `U+${code}`}.`
}
