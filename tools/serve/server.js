import { once } from 'node:events'
import { createServer } from 'node:http'
import sirv from 'sirv'

/**
 * Serves a folder. Files are looked up on each request, so a new build shows without a restart.
 * @param {string} folder
 * @param {number} port 0 takes any free port
 * @param {string} host
 * @returns {Promise<{ port: number, stop: () => void }>}
 */
export async function serveFolder(folder, port = 0, host = '127.0.0.1') {
  const server = createServer(sirv(folder, { dev: true, etag: true })).listen(port, host)
  await once(server, 'listening')
  return {
    port: /** @type {import('node:net').AddressInfo} */ (server.address()).port,
    stop: () => server.close().closeAllConnections(),
  }
}
