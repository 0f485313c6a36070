import { tidyName } from '../level/header'
import { limits, type Level } from '../level/level'

const clipped = (text: string, most: number): string => [...text].slice(0, most).join('')

export function renamed(level: Level, name: string): Level {
  return { ...level, name: tidyName(clipped(name.trim(), limits.nameLength)) }
}

/** `name`, or `name 2`, `name 3`… if that is taken. */
export function freeName(name: string, taken: readonly string[]): string {
  const stem = name.replace(/ \d+$/, '')
  let free = name
  for (let count = 2; taken.includes(free); count++) {
    const suffix = ` ${count}`
    free = clipped(stem, limits.nameLength - suffix.length).trimEnd() + suffix
  }
  return free
}

/** A file name that means nothing to any system: no path, hidden file, device name or reversed text. */
export function fileNameOf(levelName: string): string {
  const words = levelName.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['Untitled']
  const stem = clipped(words.join('-'), limits.nameLength)
  return `${stem.replace(/^(con|prn|aux|nul|(com|lpt)\p{N})$/iu, '$&-level')}.level`
}
