import vue from '@vitejs/plugin-vue'
import type { PluginOption } from 'vite'
import { compilerOptions } from 'vue3-pixi/compiler'

/** Vue, taught the elements of vue3-pixi. */
export function vueWithPixi(): PluginOption {
  return vue({ template: { compilerOptions }, features: { optionsAPI: false } })
}
