import { renderUnicodeCompact } from 'uqr'

/** Bridges and tunnels, which a phone on the same Wi-Fi cannot reach. */
const virtual = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|vmware|virtualbox|u?tun|tailscale|wg)/i

/**
 * What the command prints once it listens.
 * @param {number} port
 * @param {NodeJS.Dict<import('node:os').NetworkInterfaceInfo[]>} [networks] given when it is open to them
 * @returns {string}
 */
export function greeting(port, networks) {
  const here = `Sawdust is at http://127.0.0.1:${port}/`
  if (!networks) return `${here}\nAdd --host to play on a phone. Ctrl+C stops it.`

  const addresses = Object.entries(networks)
    .sort(([a], [b]) => Number(virtual.test(a)) - Number(virtual.test(b)))
    .flatMap(([, each]) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`)
  if (!addresses[0]) return `${here}\nThis computer is on no network, so no phone can reach it.`
  return [
    here,
    `On your network: ${addresses.join(' or ')}`,
    '',
    // White on black whatever the terminal's own colours, since not every camera reads an inverted code.
    renderUnicodeCompact(addresses[0], { border: 2 }).replace(/.+/g, '\x1b[97;40m$&\x1b[0m'),
    '',
    'A phone can play and save from there, but installing needs HTTPS: see "Put it on your phone" in the README.',
  ].join('\n')
}
