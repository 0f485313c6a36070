import { shallowRef, watchSyncEffect } from 'vue'
import type { Device } from '../../input/controls'
import type { Pad } from '../../input/pads/pad'

/** The kind of device last used. It chooses prompts and shows the touch controls; the game never asks. */
export const device = shallowRef<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard')

/** The pad last used, even if it has been unplugged since. */
export const lastPad = shallowRef<Pad | null>(null)

watchSyncEffect(() => (document.documentElement.dataset.device = device.value))
