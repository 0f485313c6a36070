import type { Level } from './level'
import { parseLevel } from './levelText'
import { Refusal } from './refusal'

const texts = import.meta.glob<string>('./campaign/*.level', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const parsed = new Map<string, Level>()

/** A campaign level, by an id such as `1-1`. The same id always gives the same object. */
export function campaignLevel(id: string): Level {
  const text = texts[`./campaign/${id}.level`]
  if (text === undefined) throw new Refusal(`There is no level ${id}.`)
  const level = parsed.get(id) ?? parseLevel(text)
  parsed.set(id, level)
  return level
}
