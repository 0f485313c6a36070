import { useLocalStorage } from '@vueuse/core'
import { computed } from 'vue'
import { readSettings, SETTINGS_FORMAT, type Settings } from '../progress/settings'

const stored = useLocalStorage<object>('sawdust.settings', {}, { shallow: true, writeDefaults: false })

export const settings = computed<Settings>(() => readSettings(stored.value))

export function changeSettings(change: Partial<Settings>): void {
  stored.value = { format: SETTINGS_FORMAT, ...stored.value, ...change }
}
