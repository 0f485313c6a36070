import { parseArgs } from 'node:util'

/** Saves belong to an address, so the port never changes by itself. It is not Vite's, which other projects use. */
const DEFAULT_PORT = 4280

export const usage = `Usage: sawdust [--port <number>] [--host]

Serves the game until you press Ctrl+C.

  --port <number>  The port: ${DEFAULT_PORT} unless given, any free one if 0. A browser keeps saves for each port.
  --host           Open the game to your network, and print a QR code for a phone.
  --help           Print this.`

/**
 * Throws an error of one line for arguments that make no sense.
 * @param {string[]} args
 * @returns {{ port: number, host: boolean, help: boolean }}
 */
export function readOptions(args) {
  const { port, host, help } = parse(args)
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`)
  return { port: Number(port), host, help }
}

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({
      args,
      options: {
        port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
        host: { type: 'boolean', default: false },
        help: { type: 'boolean', short: 'h', default: false },
      },
    }).values
  } catch (cause) {
    const [firstSentence] = /** @type {Error} */ (cause).message.split(/\.\s/)
    throw new Error(`${firstSentence}. See sawdust --help.`, { cause })
  }
}
