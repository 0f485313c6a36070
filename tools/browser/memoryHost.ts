import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer, type OutgoingHttpHeaders } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join, relative } from 'node:path'

/** A site's files, by their paths from its root. */
export type Files = ReadonlyMap<string, Buffer>

export interface Host {
  readonly address: string
  readonly stop: () => void
}

/** The types that a browser will not guess. */
const types: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }

export function filesIn(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
  return new Map(
    paths.map((path) => [`/${relative(folder, path).replaceAll('\\', '/')}`, readFileSync(path)]),
  )
}

/** Serves on loopback with no reads from disk, which would take CPU from the browser. */
export async function hostFiles(files: Files, headers: OutgoingHttpHeaders = {}): Promise<Host> {
  const server = createServer(({ url = '/' }, response) => {
    const path = url === '/' ? '/index.html' : url
    const body = files.get(path)
    const type = types[extname(path)] ?? 'application/octet-stream'
    response.writeHead(body ? 200 : 404, body && { ...headers, 'content-type': type }).end(body)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () => server.close().closeAllConnections(),
  }
}
