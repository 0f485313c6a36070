import { defineConfig } from 'vitest/config'
import { vueWithPixi } from './tools/build/pixi.ts'

export default defineConfig({
  // Relative addresses, so that dist/ works at any sub-path.
  base: './',
  plugins: [vueWithPixi()],
  build: { target: 'es2022' },
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['tests/seed.ts'],
    testTimeout: 120_000,
    pool: 'threads',
  },
})
