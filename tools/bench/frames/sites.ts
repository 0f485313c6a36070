import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { extname, join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build, type InlineConfig } from 'vite'

export interface Site {
  readonly address: string
  /** Gzipped bytes of all its files. */
  readonly bytes: number
  readonly stop: () => void
}

const types: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

/** Builds for production and serves the result gzipped, as a real host does. */
async function publish(config: InlineConfig): Promise<Site> {
  const outDir = mkdtempSync(join(tmpdir(), 'sawdust-bench-'))
  await build({ ...config, logLevel: 'error', build: { outDir, emptyOutDir: true } })
  const files = new Map<string, Buffer>()
  for (const entry of readdirSync(outDir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    if (entry.isFile())
      files.set(`/${relative(outDir, path).replaceAll('\\', '/')}`, gzipSync(readFileSync(path)))
  }
  rmSync(outDir, { recursive: true })

  const server = createServer(({ url = '/' }, response) => {
    const path = url === '/' ? '/index.html' : url
    const body = files.get(path)
    const type = types[extname(path)] ?? 'application/octet-stream'
    response
      .writeHead(body ? 200 : 404, body && { 'content-encoding': 'gzip', 'content-type': type })
      .end(body)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    bytes: [...files.values()].reduce((sum, file) => sum + file.length, 0),
    stop: () => server.close().closeAllConnections(),
  }
}

export const publishGame = (): Promise<Site> => publish({})
export const publishBareScene = (): Promise<Site> =>
  publish({ root: 'tools/bench/frames/bare', configFile: false })
