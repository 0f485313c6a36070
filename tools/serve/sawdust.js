#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { greeting } from './greeting.js'
import { readOptions, usage } from './options.js'
import { serveFolder } from './server.js'

const dist = fileURLToPath(new URL('../../dist', import.meta.url))

/** @param {number} port @returns {(error: NodeJS.ErrnoException) => never} */
const explain = (port) => (error) => {
  const reason = { EADDRINUSE: 'is taken', EACCES: 'is not open to this user' }[error.code ?? '']
  throw reason ? new Error(`Port ${port} ${reason}. Choose another with --port.`) : error
}

async function main() {
  const { port, host, help } = readOptions(process.argv.slice(2))
  if (help) return console.log(usage)
  if (!existsSync(join(dist, 'index.html')))
    throw new Error(`There is no build in ${dist}. Run "npm run build" first.`)
  const server = await serveFolder(dist, port, host ? '0.0.0.0' : '127.0.0.1').catch(explain(port))
  console.log(greeting(server.port, host ? networkInterfaces() : undefined))
}

main().catch((error) => {
  console.error(`sawdust: ${error.message}`)
  process.exitCode = 1
})
