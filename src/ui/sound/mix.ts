import { computedAsync, useMemoize } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import { useServices } from '../../app/services'
import type { Mix } from '../../audio/mixer'
import { nightTuneOf } from '../../audio/nightTune'
import { title } from '../../audio/titleTune'
import type { Level } from '../../level/level'
import { loadTune } from '../../themes/load'

/** Catch is played in the Lumber Yard. */
const CATCH_PLACE = { world: 1, night: false }

/** What should be heard, given what is on the screen and the player's settings. */
export function useMix(): ComputedRef<Mix> {
  const services = useServices()
  const { phase, run } = services.play
  const { editorPreview, sceneStatus } = services.scene
  const { settings } = services.settings
  const { playback, replaying } = services.replays
  const place = computed<Pick<Level, 'world' | 'night'> | null | undefined>((before) => {
    // A tune changes with the picture, and its download does not hold that up.
    if (sceneStatus.value === 'loading') return before
    if (editorPreview.value) return editorPreview.value.level
    const shown = replaying.value ? playback.value?.run : run.value
    return shown && (shown.kind === 'level' ? shown.stage.level : CATCH_PLACE)
  })
  // The mixer knows a tune by its identity, and would begin a copy afresh.
  const tuneOf = useMemoize((world: number, night: boolean) =>
    loadTune(world).then((tune) => (night ? nightTuneOf(tune) : tune)),
  )
  const tune = computedAsync(
    () => (place.value ? tuneOf(place.value.world, place.value.night) : title),
    undefined,
    { flush: 'pre' },
  )

  return computed<Mix>(() => {
    const { muted, musicVolume, effectsVolume } = settings.value
    return {
      tune: tune.value,
      musicVolume: muted ? 0 : musicVolume,
      effectsVolume: muted ? 0 : effectsVolume,
      // After a win or a loss too, since their jingles have keys of their own.
      ducked: !replaying.value && phase.value !== 'playing' && phase.value !== 'menu',
    }
  })
}
