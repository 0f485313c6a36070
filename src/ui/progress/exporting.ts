import { formatSaveFile, LARGEST_FILE } from '../../progress/saveFile'
import { save } from './save'

/** Safari reads a download's address some time after the click. */
const KEEP_ADDRESS = 60_000

export function downloadJson(name: string, text: string): Blob {
  const file = new Blob([text], { type: 'application/json' })
  const href = URL.createObjectURL(file)
  // Swedish writes the local date as 2031-01-25.
  const download = `${name}-${new Date().toLocaleDateString('sv')}.json`
  Object.assign(document.createElement('a'), { href, download }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS)
  return file
}

/** Downloads all progress, with what storage has not taken. Returns whether the file is small enough to import. */
export function exportSave(): boolean {
  return downloadJson('sawdust-save', formatSaveFile(save.value)).size <= LARGEST_FILE
}
