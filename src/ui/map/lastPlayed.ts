import { shallowRef } from 'vue'

/** The campaign level opened last on this visit. The map opens on it. */
export const lastPlayed = shallowRef<string | null>(null)
