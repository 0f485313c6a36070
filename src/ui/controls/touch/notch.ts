import { shallowRef } from 'vue'
import type { Edges } from '../../../input/touchLayout'

/** The safe-area insets, in CSS pixels. */
export const notch = shallowRef<Edges>({ top: 0, right: 0, bottom: 0, left: 0 })

// Turning a phone end over end moves its notch with no resize event, so each inset is watched as an element's width.
for (const side of Object.keys(notch.value)) {
  const gauge = document.body.appendChild(document.createElement('div'))
  gauge.style.cssText = `position: fixed; width: env(safe-area-inset-${side})`
  new ResizeObserver(() => (notch.value = { ...notch.value, [side]: gauge.offsetWidth })).observe(gauge)
}
