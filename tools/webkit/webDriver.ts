import { setTimeout as sleep } from 'node:timers/promises'

/** Generous, since software rendering is slow. It only keeps a hang from lasting for ever. */
const PATIENCE_MILLISECONDS = 60_000

export interface Browser {
  readonly version: string
  visit(address: string): Promise<void>
  /** Runs a function's body in the page, and awaits what it returns. */
  run<T>(body: string): Promise<T>
  /** Key events that come in through the window, as a keyboard's do. */
  keys(actions: readonly { type: 'keyDown' | 'keyUp'; value: string }[]): Promise<void>
  screenshot(): Promise<Buffer>
  close(): Promise<void>
}

export async function until(what: string, holds: () => Promise<unknown>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`)
    await sleep(50)
  }
}

async function ask<T>(method: string, address: string, body?: object): Promise<T> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS)
  const response = await fetch(address, { method, body: JSON.stringify(body), signal })
  const { value } = await response.json()
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`)
  return value
}

/** Opens the driver's own browser, MiniBrowser, through the few W3C WebDriver commands that the check needs. */
export async function openBrowser(driver: string): Promise<Browser> {
  await until('WebKitWebDriver', () => ask('GET', `${driver}/status`).catch(() => false))
  const { sessionId, capabilities } = await ask<{
    sessionId: string
    capabilities: { browserVersion: string }
  }>('POST', `${driver}/session`, {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MILLISECONDS } } },
  })
  const session = `${driver}/session/${sessionId}`
  return {
    version: capabilities.browserVersion,
    visit: (url) => ask('POST', `${session}/url`, { url }),
    run: (script) => ask('POST', `${session}/execute/sync`, { script, args: [] }),
    keys: (actions) => ask('POST', `${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions }] }),
    screenshot: async () => Buffer.from(await ask<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => ask('DELETE', session),
  }
}
