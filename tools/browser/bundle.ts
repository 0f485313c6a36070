import { build, type Rolldown } from 'vite'

/** A module and its imports as one classic script, compiled as the game is. It puts the exports in `var <name>`. */
export async function bundle(entry: string, name: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: { target: 'es2022', write: false, lib: { entry, name, formats: ['iife'] } },
  })) as [Rolldown.RolldownOutput]
  return output[0].code
}
