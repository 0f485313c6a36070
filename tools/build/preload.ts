import type { Plugin, Rolldown } from 'vite'
import { worlds } from '../../src/content/manifest.ts'

const [firstWorld] = worlds

/** The lazy modules that a level needs for its first frame. */
const screens = [
  'ui/controls/ControlsLayer.vue',
  'ui/play/CampaignScreen.vue',
  'ui/play/campaignRoute.ts',
  'ui/shell/routes.ts',
  'themes/load.ts',
]
const scene = 'ui/shell/SceneView.vue'
const pixiScene = 'render/PixiScene.vue'
const firstLevels = `worlds/${firstWorld!.id}/files.ts`
const firstLook = `themes/${firstWorld!.theme}/look.ts`
/** What the looks share goes with the scene, so that each is one more file. So does the first, which the title shows. */
const sharedByLooks = /(render\/art\/(look|masonry|terrain)|themes\/night)\.ts$/

/** Each group takes its modules' imports too. Left alone, they would be thirty small files, each a round trip. */
const groups: Rolldown.CodeSplittingGroup[] = [
  // It changes with any level, which should not renew the code around it.
  { name: 'campaign', test: /content.manifest\.ts$/ },
  { name: 'app', tags: ['$initial'] },
  // Downloads share the line evenly, so this and the scene come sooner than one file would.
  { name: 'rules', test: /src.(sim.(step|stage)|level.levelText)\.ts$/ },
  { name: 'scene', test: (id) => id.endsWith(scene) || id.endsWith(firstLook) || sharedByLooks.test(id) },
  { name: 'play', test: (id) => screens.some((end) => id.endsWith(end)) },
  // In two: what only the canvas renderer needs is apart.
  { name: 'pixi', test: /node_modules.(pixi|colord|eventemitter3)/, entriesAware: true },
  { name: 'pixiScene', test: (id) => id.endsWith(pixiScene) },
]

/** Chromium then compiles a script as it downloads, on another thread, and not each function at its first call. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n'

/** A look or a part's drawing, nearly all of which runs as soon as it has come. */
const isArt = ({ moduleIds }: Rolldown.OutputChunk): boolean =>
  moduleIds.some((id) => /themes.\w+.look\.ts$|render.(mechanics|bosses)./.test(id))

/**
 * A link straight to a level would fetch the app, and only then learn that it needs the renderer. This adds a tiny
 * script that asks for both at once. The title is left its small download. It is a file, not an inline script,
 * so that a strict content security policy allows it.
 */
export function preloadPlay(): Plugin {
  return {
    name: 'preload-play',
    apply: 'build',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    transformIndexHtml: (html) =>
      html.replace('<script type="module"', '<script defer src="./preload.js"></script>$&'),
    // After Vite has settled each chunk's style sheets.
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const first = filesOf(bundle, [scene])
        const last = filesOf(bundle, [...screens, firstLevels, pixiScene]).filter(
          (file) => !first.includes(file),
        )
        for (const output of Object.values(bundle))
          if (
            output.type === 'chunk' &&
            (output.isEntry || isArt(output) || [...first, ...last].includes(output.fileName))
          )
            output.code = COMPILE_HINT + output.code
        this.emitFile({ type: 'asset', fileName: 'preload.js', source: scriptFor(first, last) })
      },
    },
  }
}

/** The scripts that hold these modules, with their styles and all that they import but the title's script. */
function filesOf(bundle: Rolldown.OutputBundle, modules: readonly string[]): string[] {
  const files = new Set<string>()
  const add = (chunk: Rolldown.OutputChunk): void => {
    if (chunk.isEntry || files.has(chunk.fileName)) return
    for (const file of [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])]) files.add(file)
    for (const name of chunk.imports) add(bundle[name] as Rolldown.OutputChunk)
  }
  for (const end of modules)
    for (const output of Object.values(bundle))
      if (output.type === 'chunk' && output.moduleIds.some((id) => id.endsWith(end))) add(output)
  return [...files]
}

/**
 * The art comes `first`, and is baked while the `last` download. Those are asked for once the campaign has come: it is small,
 * so the rest of the art fills the line until they begin. The first number format is slow to make,
 * and until the app's script has come the page has nothing else to do.
 */
const scriptFor = (first: readonly string[], last: readonly string[]): string =>
  `if (/^#\\/(play|level|race|catch)/.test(location.hash)) {
new Intl.NumberFormat();
const ask = (href) => document.head.appendChild(Object.assign(document.createElement('link'), { crossOrigin: '', href },
href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' }));
${JSON.stringify(first)}.map(ask).find(({ href }) => href.endsWith('campaign.js')).onload = () => ${JSON.stringify(last)}.map(ask)
}`
