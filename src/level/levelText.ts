import type { MessageKey } from '../content/messages/keys'
import { capital, FORMAT_1_WORLDS, formatNote, isHeaderLine, readHeader, type Header } from './header'
import { isTile, legend, partName, Tile } from './legend'
import { hasTile, limits, missingTile, type Level, type RowValues } from './level'
import { partsUsed, partText } from './properties'
import type { Values } from './property'
import { LevelRefusal, Refusal, type RefusalParams } from './refusal'

// Browsers, workers and Node all have it, but only the DOM's types name it.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: true },
) => { decode(bytes: Uint8Array): string }

const refusal = (line: number, column: number, code: MessageKey, params?: RefusalParams): LevelRefusal =>
  new LevelRefusal(line, column, new Refusal(code, params))

/**
 * The one door for level text, wherever it comes from. Throws a LevelRefusal.
 * A level that it returns can be played.
 */
export function parseLevel(text: string): Level {
  const { level, firstLine } = read(text)
  const tile = missingTile(level)
  if (tile) throw refusal(firstLine, 1, 'levelText.missing', { part: new Refusal(partName(tile)), tile })
  return level
}

/** As parseLevel, for a level that is still being built: it may lack a start or a flag. */
export function parseDraft(text: string): Level {
  return read(text).level
}

/** A level file's text. Throws a Refusal for another encoding, which would garble a name or a sign unseen. */
export function decodeLevelFile(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Refusal('levelText.fileNotUtf8')
  }
}

/** The level as text, in the oldest format that can hold it. */
export function formatLevel(level: Level): string {
  const plain =
    !level.night &&
    level.world <= FORMAT_1_WORLDS &&
    level.properties.size === 0 &&
    !Object.values(Tile).some((tile) => legend[tile].format && hasTile(level, tile))

  const free = freeLabels()
  const labels = new Map([...partsUsed(level).keys()].map((part) => [part, free.next().value as string]))
  return [
    ...(plain ? [] : ['format: 2']),
    `name: ${level.name}`,
    `world: ${level.world}`,
    ...(level.night ? ['night: yes'] : []),
    ...level.notes.map((note) => formatNote(note, plain ? 1 : 2)),
    ...[...labels].map(([part, label]) => `part ${label}: ${part}`),
    ...level.rows.map((text, row) => labelledRow(text, level.properties.get(row), labels)),
    '',
  ].join('\n')
}

function labelledRow(
  tiles: string,
  cells: RowValues | undefined,
  labels: ReadonlyMap<string, string>,
): string {
  if (!cells) return tiles
  const written = tiles.split('')
  let last: { tile: Tile; values: Values; label: string } | undefined
  cells.forEach((values, column) => {
    const tile = tiles[column] as Tile
    if (last?.tile !== tile || last.values !== values)
      last = { tile, values, label: labels.get(partText(tile, values)) as string }
    written[column] = last.label
  })
  return written.join('')
}

/** Digits, then the capitals that are no tile, from A on through the other alphabets. */
function* freeLabels(): Generator<string> {
  yield* '1234567890'
  for (let code = 'A'.charCodeAt(0); ; code++) {
    const letter = String.fromCharCode(code)
    if (/\p{Lu}/u.test(letter) && !isTile(letter) && capital(letter.toLowerCase()) === letter) yield letter
  }
}

function read(text: string): { level: Level; firstLine: number } {
  if (text.length > limits.textLength) throw refusal(1, 1, 'levelText.tooLong', { most: limits.textLength })
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r{0,2}\n|\r/)
    .map((line) => line.trimEnd())

  const firstRow = lines.findIndex((line) => line !== '' && !isHeaderLine(line))
  const header = readHeader(firstRow < 0 ? lines : lines.slice(0, firstRow))
  if (firstRow < 0) throw refusal(lines.length, 1, 'levelText.noGrid')

  const grid = lines.slice(firstRow, lines.findLastIndex((line) => line !== '') + 1)
  const { rows, properties } = readGrid(grid, firstRow + 1, header)
  const width = Math.max(...rows.map((row) => row.length))
  const { name, world, night, notes } = header
  const padded = rows.map((row) => row.padEnd(width, Tile.air))
  const level = { name, world, night, notes, width, height: rows.length, rows: padded, properties }
  return { level, firstLine: firstRow + 1 }
}

function readGrid(
  grid: readonly string[],
  firstLine: number,
  header: Header,
): Pick<Level, 'rows' | 'properties'> {
  if (grid.length > limits.rows)
    throw refusal(firstLine + limits.rows, 1, 'levelText.tooManyRows', { most: limits.rows })
  const counts = new Map<Tile, number>()
  const properties = new Map<number, Map<number, Values>>()
  const rows = grid.map((written, row) => {
    const text = written.normalize()
    const refuse = (column: number, reason: Refusal): never => {
      throw new LevelRefusal(firstLine + row, column + 1, reason)
    }
    if (isHeaderLine(text)) refuse(text.indexOf(':'), new Refusal('levelText.lateHeader'))
    if (text.length > limits.columns)
      refuse(limits.columns, new Refusal('levelText.tooManyColumns', { most: limits.columns }))
    const tiles = [...text].map((character, column) => {
      if (character === Tile.air) return character
      // Chat apps and web pages turn spaces into no-break spaces.
      const key = character === ' ' || character === '\u00a0' ? Tile.air : capital(character)
      const part = header.labels.get(key)
      const tile = part?.tile ?? key
      if (!isTile(tile) || (legend[tile].format ?? 1) > header.format)
        return refuse(column, whyNoTile(character, header))
      if (part?.values) properties.set(row, (properties.get(row) ?? new Map()).set(column, part.values))
      const { most } = legend[tile]
      if (most !== undefined) {
        const count = (counts.get(tile) ?? 0) + 1
        counts.set(tile, count)
        if (count > most) refuse(column, whyTooMany(tile, most))
      }
      return tile
    })
    return tiles.join('')
  })
  return { rows, properties }
}

function whyTooMany(tile: Tile, most: number): Refusal {
  const name = new Refusal(partName(tile), { count: most })
  return most === 1
    ? new Refusal('levelText.second', { part: name })
    : new Refusal('levelText.tooMany', { most, parts: name })
}

function whyNoTile(character: string, { format, notes }: Header): Refusal {
  if (character === '\t') return new Refusal('levelText.tab')
  if (character === '\0' || character === '\uFFFD') return new Refusal('levelText.notUtf8')
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
  const shown = /[!-~]/.test(character) ? `"${character}"` : `U+${code}`
  const key = capital(character)
  const labelled = notes.some((note) => note.replace(/\s/g, '').toUpperCase().startsWith(`PART${key}:`))
  return format === 1 && (isTile(key) || labelled)
    ? new Refusal('levelText.needsFormat', { what: shown })
    : new Refusal('levelText.unknownCharacter', { character: shown })
}
