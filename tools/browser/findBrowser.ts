import { chromium, type LaunchOptions } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const SHELL = 'chromium-headless-shell'

export function onPath(name: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync)
}

/** Installs Debian packages, if this is root and there is apt-get. */
export function installFromDebian(packages: readonly string[]): void {
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const
  spawnSync('apt-get', ['update', '-qq'], options)
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options)
}

function installed(): string | undefined {
  return [...names.map(onPath), chromium.executablePath()].find((path) => path && existsSync(path))
}

/** The path of a Chromium, installing one if there is none. */
function findBrowser(): string {
  const named = process.env.SAWDUST_BROWSER
  if (named) return onPath(named) ?? named
  if (!installed()) installFromDebian(['chromium'])
  if (!installed())
    spawnSync(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium'], {
      stdio: 'inherit',
    })
  const path = installed()
  if (path) return path
  console.error(
    'No browser found. Install Chromium or Chrome, and put it on PATH or set SAWDUST_BROWSER to its path.',
  )
  process.exit(1)
}

const UNWANTED_FEATURES = [
  // Even headless, each new window would load two pages for its address bar, which costs a second of CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  // Only one such list counts, so this one repeats what Playwright's turns off.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
]

/** How to start the whole browser. */
export function launchOptions(): LaunchOptions & { args: string[] } {
  return {
    executablePath: findBrowser(),
    // Software WebGL: it needs no GPU, and draws the same picture on every machine.
    // Compositing the page through it as well would double the time of every frame.
    args: [
      '--enable-unsafe-swiftshader',
      '--use-angle=swiftshader',
      '--disable-gpu-compositing',
      '--disable-background-networking',
      `--disable-features=${UNWANTED_FEATURES.join()}`,
    ],
  }
}

/**
 * Chromium's headless shell, where it can be had. It has no window round each page, which takes a third off a test.
 * It cannot install an app, and the benchmarks keep to the browser that players have.
 */
export function lightLaunchOptions(): LaunchOptions & { args: string[] } {
  const options = launchOptions()
  if (process.env.SAWDUST_BROWSER) return options
  if (!onPath(SHELL)) installFromDebian([SHELL])
  // Messages to a network process and 250 polls a second for pads that are not there cost a twentieth of a test.
  // The first feature is Playwright's, whose list this one replaces.
  const args = [
    ...options.args,
    '--enable-features=CDPScreenshotNewSurface,NetworkServiceInProcess2,GamepadPollingInterval:interval-ms/16',
  ]
  return { args, executablePath: onPath(SHELL) ?? options.executablePath }
}
