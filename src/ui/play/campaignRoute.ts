import { watch } from 'vue'
import type { RouteLocationNormalized } from 'vue-router'
import type { GameServices } from '../../app/gameServices'
import { fetchCampaignLevel } from '../../campaign/load'
import { levelIds, worldOf } from '../../campaign/order'
import { nextUnfinishedIn } from '../../progress/opening'
import { OPENING_SEEN } from '../../progress/story'
import { loadLookOnce } from '../../themes/load'

/** Downloads the route's level and its look. With no id, it leads on to the level reached, at first by way of the opening. */
export async function prepareCampaign(
  to: RouteLocationNormalized,
  { save, scene }: GameServices,
): Promise<string | undefined> {
  const id = to.params.id as string | undefined
  if (!id) {
    if (!save.loaded.value) await new Promise((loaded) => watch(save.loaded, loaded, { once: true }))
    const { completed, marks } = save.save.value
    if (!marks[OPENING_SEEN] && Object.keys(completed).length === 0) return '/opening?first'
    return `/play/${nextUnfinishedIn(save.save.value)}`
  }
  if (!levelIds.includes(id)) return
  // The scene would ask for the look only once it had the level. If it cannot be fetched, the scene says so.
  loadLookOnce(scene.looks, worldOf(id).number).catch(() => undefined)
  to.meta.props = { level: await fetchCampaignLevel(id) }
}
