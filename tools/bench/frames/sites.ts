import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build, type InlineConfig } from 'vite'
import { filesIn, hostFiles, type Files, type Host } from '../../browser/memoryHost'
import { changeOneLevel } from '../../build/changeOneLevel'

export interface Site extends Host {
  /** Unzipped. */
  readonly files: Files
  /** The bytes of the service worker, and of every file that it lists. */
  readonly storedBytes: number
}

async function filesBuilt(config: InlineConfig): Promise<Files> {
  const outDir = mkdtempSync(join(tmpdir(), 'sawdust-bench-'))
  await build({ ...config, logLevel: 'error', build: { outDir, emptyOutDir: true } })
  const files = filesIn(outDir)
  rmSync(outDir, { recursive: true })
  return files
}

function storedOf(files: Files): [path: string, file: Buffer][] {
  const worker = String(files.get('/sw.js'))
  return [...files].filter(([path]) => path === '/sw.js' || worker.includes(path.slice(1)))
}

const bytesOf = (files: [string, Buffer][]): number => files.reduce((sum, [, file]) => sum + file.length, 0)

/** Builds for production and serves the result gzipped, as a real host does. */
async function publish(config: InlineConfig): Promise<Site> {
  const files = await filesBuilt(config)
  const zipped = new Map([...files].map(([path, file]) => [path, gzipSync(file)]))
  const host = await hostFiles(zipped, { 'content-encoding': 'gzip' })
  return { ...host, files, storedBytes: bytesOf(storedOf(files)) }
}

/** The bytes of the stored files that differ in a second build. e2e/updates.spec.ts shows that no others are fetched. */
export async function updateBytes({ files }: Site): Promise<number> {
  const before = new Map([...files].map(([path, file]) => [basename(path), file]))
  const next = storedOf(await filesBuilt({ plugins: [changeOneLevel()] }))
  return bytesOf(next.filter(([path, file]) => !before.get(basename(path))?.equals(file)))
}

export const publishGame = (): Promise<Site> => publish({})
export const publishBareScene = (): Promise<Site> =>
  publish({
    root: 'tools/bench/frames/bare',
    configFile: false,
    resolve: { alias: { 'pixi.js': 'pixi-unpatched' } },
  })
