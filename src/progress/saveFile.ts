import { parseDraft } from '../level/levelText'
import { Refusal } from '../level/refusal'
import { liveVersions } from './drafts'
import { readSave } from './readSave'
import { stamped, type Save } from './save'

/** Bytes. */
export const LARGEST_FILE = 20 * 1024 * 1024

export const formatSaveFile = (save: Save): string => `${JSON.stringify(stamped(save), null, 1)}\n`

/** Reads an export whole, or throws a Refusal that names the cause. */
export async function readSaveFile(file: Blob): Promise<Save> {
  if (file.size > LARGEST_FILE) throw new Refusal('The file is over the limit of 20 MB.')
  // Decoding drops a byte-order mark.
  const text = await file.text().catch(() => {
    throw new Refusal('The file could not be opened.')
  })

  const data = parseJson(text) as { game?: unknown } | null
  if (data?.game !== 'sawdust') throw new Refusal(NO_SAVE)
  const { save, damaged, newer } = readSave(data)
  if (newer)
    throw new Refusal('The file is from a newer version of Sawdust. Update the game, then try again.')
  if (damaged[0] !== undefined) throw new Refusal(`The file is damaged at "${damaged[0].slice(0, 60)}".`)

  for (const { key, level } of liveVersions(save.drafts)) {
    try {
      parseDraft(level.text)
    } catch (error) {
      throw new Refusal(`The file has a damaged level at "drafts/${key}". ${(error as Error).message}`)
    }
  }
  return save
}

const NO_SAVE = 'The file is not a Sawdust save. Choose one that Export made.'

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal(whyNoJson(text.trim()))
  }
}

function whyNoJson(text: string): string {
  if (text === '') return 'The file is empty.'
  if (text.slice(0, 40).replaceAll('\uFFFD', '').includes('{\0'))
    return 'The file is not UTF-8 text. Save it as UTF-8.'
  if (!text.startsWith('{')) return NO_SAVE
  const outsideStrings = text.replace(/\\./g, '').replace(/"[^"]*("|$)/g, '')
  const without = (brace: string): number => outsideStrings.replaceAll(brace, '').length
  return without('{') < without('}')
    ? 'The file is cut off before its end. Export or copy it again.'
    : 'The file is damaged: it is not valid JSON.'
}
