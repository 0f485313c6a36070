import { limits, type Level, type World } from './level'
import { LevelRefusal } from './refusal'

/** The level format that this release reads. Text with no `format:` line is format 1. */
const FORMAT = 1

export type Header = Pick<Level, 'name' | 'world' | 'notes'>

export const emptyHeader: Header = { name: 'Untitled', world: 1, notes: [] }

/** No tile is a colon, so a line that starts with a letter and holds one is never a row of the grid. */
export function isHeaderLine(text: string): boolean {
  return /^\s*\p{L}/u.test(text) && text.includes(':')
}

/** Text as a level can hold it: one well-formed line, with no control characters. */
function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, ' ').trim()
}

export function tidyName(name: string): string {
  return oneLine(name) || emptyHeader.name
}

/** Adds one `key: value` line to `header`. Keys match in any letter case. */
export function readHeaderLine(header: Header, text: string, line: number): Header {
  const colon = text.indexOf(':')
  const value = text.slice(colon + 1).trim()
  const refuse = (reason: string): never => {
    throw new LevelRefusal(line, text.indexOf(value, colon + 1) + 1, reason)
  }
  switch (text.slice(0, colon).trim().toLowerCase()) {
    case 'name':
      if ([...value].length > limits.nameLength)
        refuse(`the name is over ${limits.nameLength} characters long.`)
      return { ...header, name: tidyName(value) }
    case 'world':
      if (!/^[1-4]$/.test(value)) refuse('the world must be 1, 2, 3 or 4.')
      return { ...header, world: Number(value) as World }
    case 'format':
      if (Number(value) > FORMAT) refuse('this level is in a newer format. Update Sawdust to play it.')
      if (Number(value) !== FORMAT) refuse(`the format must be ${FORMAT}.`)
      return header
    default:
      if (header.notes.length >= limits.notes) refuse(`there are over ${limits.notes} lines of notes.`)
      if (text.length > limits.noteLength) refuse(`this note is over ${limits.noteLength} characters long.`)
      return { ...header, notes: [...header.notes, oneLine(text)] }
  }
}
