import { computed } from 'vue'
import { settingsFault } from '../settings'
import { kept } from './save'

const faults = {
  denied: 'Progress is not being saved: the browser has blocked storage.',
  full: 'Progress is not being saved: storage is full.',
  newer: 'Progress is not being saved: your save is from a newer version. Update the game.',
}
const settingsFaults = {
  unsaved: 'Settings are not being saved: storage is blocked or full.',
  newer: 'Settings are not being saved: yours are from a newer version. Update the game.',
}
const DAMAGED = 'Some of your save was damaged. That is set aside, and the rest is kept.'

/** The worst thing wrong with storage, in the player's words; null while all is well. */
export const trouble = computed(() => {
  if (kept.value.fault) return faults[kept.value.fault]
  if (settingsFault.value) return settingsFaults[settingsFault.value]
  return kept.value.foundDamage ? DAMAGED : null
})
