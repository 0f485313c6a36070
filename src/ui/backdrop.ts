import { usePreferredReducedMotion } from '@vueuse/core'
import { computed, watch, watchEffect, type ComputedRef } from 'vue'
import { useRoute } from 'vue-router'
import { run } from './game'
import { blueprint } from './scene'
import { settings } from './settings'
import { attracting, theatre } from './theatre'

/** Keeps a scene behind the menus. It moves behind the title alone, and only for players who want motion. */
export function useBackdrop(): {
  still: ComputedRef<boolean>
  reducedMotion: ComputedRef<boolean>
} {
  const route = useRoute()
  const systemMotion = usePreferredReducedMotion()
  const reducedMotion = computed(() => settings.value.reducedMotion || systemMotion.value === 'reduce')
  const wanted = computed(() => route.matched.length > 0 && !run.value && !blueprint.value)
  const still = computed(() => wanted.value && (route.path !== '/' || reducedMotion.value))

  watchEffect(() => (theatre.speed = still.value ? 0 : 1))
  watch(
    wanted,
    async () => {
      if (!wanted.value && !attracting.value) return
      const { startAttract, stopAttract } = await import('./attract')
      if (wanted.value) startAttract()
      else stopAttract()
    },
    { immediate: true, flush: 'post' },
  )
  return { still, reducedMotion }
}
