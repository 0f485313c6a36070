import { computed } from 'vue'
import type { Mix } from '../../audio/mixer'
import { tunes } from '../../audio/tunes/all'
import { phase, run } from '../game'
import { blueprint } from '../scene'
import { settings } from '../settings'
import { replaying, show } from '../theatre'

/** Catch is played in the Lumber Yard. */
const CATCH_TUNE = 1

const place = computed<keyof typeof tunes>(() => {
  if (blueprint.value) return blueprint.value.level.world
  const shown = replaying.value ? show.value?.run : run.value
  if (!shown) return 'title'
  return shown.kind === 'level' ? shown.stage.level.world : CATCH_TUNE
})

/** What should be heard, given what is on the screen and the player's settings. */
export const mix = computed<Mix>(() => {
  const { muted, musicVolume, effectsVolume } = settings.value
  return {
    tune: tunes[place.value],
    musicVolume: muted ? 0 : musicVolume,
    effectsVolume: muted ? 0 : effectsVolume,
    // After a win or a loss too, since their jingles have keys of their own.
    ducked: !replaying.value && phase.value !== 'playing' && phase.value !== 'menu',
  }
})
