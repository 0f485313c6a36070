import { useDocumentVisibility } from '@vueuse/core'
import { watch } from 'vue'

/** A pad's presses do not keep a screen awake. The browser drops the lock of a hidden page, and may refuse one. */
export function useWakeLockWhile(wanted: () => boolean): void {
  const visibility = useDocumentVisibility()
  watch(
    () => wanted() && visibility.value === 'visible',
    (awake, _, onCleanup) => {
      if (!awake) return
      const lock = navigator.wakeLock?.request('screen').catch(() => null)
      onCleanup(() => void lock?.then((held) => held?.release()))
    },
    { immediate: true },
  )
}
