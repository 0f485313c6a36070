import type { PluginOption } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { languageTags } from '../../src/content/languages.ts'
import { textsOf } from '../words/catalogue.ts'

/** A member of the manifest in English, and in every language for a browser that reads `_localized` members. */
function worded<Member extends string>(member: Member, key: string): Record<Member, string> {
  const texts = Object.fromEntries(languageTags.map((tag) => [tag, textsOf(tag)[key]]))
  return { [member]: texts.en, [`${member}_localized`]: texts } as Record<Member, string>
}

/** The web app manifest, and the service worker with the list of files that it stores. */
export function offline(): PluginOption {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/platform/worker',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    // Everything but the licences and what only installing reads. The default would leave out the font and the icons.
    injectManifest: {
      globPatterns: ['**/*'],
      globIgnores: ['screenshots/**', 'icons/*-512.png', 'licenses.txt', 'manifest.webmanifest'],
      // Every file has a revision, by which the worker finds it in the release before. Ten digits tell them apart.
      dontCacheBustURLsMatching: /^$/,
      manifestTransforms: [
        (files) => ({ manifest: files.map((file) => ({ ...file, revision: file.revision!.slice(0, 10) })) }),
      ],
      rollupFormat: 'iife',
    },
    manifest: {
      name: 'Sawdust',
      short_name: 'Sawdust',
      ...worded('description', 'sharing.install.description'),
      categories: ['games'],
      display: 'standalone',
      display_override: ['fullscreen'],
      // No orientation: even `any` would follow Android's sensor against the player's rotation lock.
      theme_color: '#7d4a24',
      background_color: '#bfe9f7',
      icons: [
        { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
      shortcuts: [
        {
          ...worded('name', 'daily.title'),
          url: './#/daily',
          icons: [{ src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' }],
        },
      ],
      screenshots: [
        { src: 'screenshots/wide.jpg', sizes: '1280x720', type: 'image/jpeg', form_factor: 'wide' },
        { src: 'screenshots/narrow.jpg', sizes: '780x1688', type: 'image/jpeg', form_factor: 'narrow' },
      ],
    },
  })
}
