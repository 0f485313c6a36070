import { computed, inject, provide, shallowRef, watch, type InjectionKey, type ShallowRef } from 'vue'
import { useCamera, type Camera } from './useCamera'
import { useDesk, type Desk } from './useDesk'
import { useStoredDraft, type StoredDraft } from './useStoredDraft'
import { useTrials, type Trials } from './useTrials'

/** Everything that the editor's parts share. It lasts through test plays. */
export interface Editor extends StoredDraft, Desk, Camera, Trials {
  readonly message: ShallowRef<{ readonly text: string; readonly good: boolean } | null>
  /** The sheet that lies over the editor. */
  readonly sheet: ShallowRef<'level' | 'share' | null>
}

const key: InjectionKey<Editor> = Symbol('editor')

export function provideEditor(id: string | undefined): Editor {
  const stored = useStoredDraft(id)
  const level = computed(() => stored.draft.value.level)
  const message: Editor['message'] = shallowRef(null)
  const say = (text: string, good = false): void => void (message.value = { text, good })
  const desk = useDesk(stored.draft, say)
  const trials = useTrials(level, {
    prove: stored.prove,
    chooseTile: desk.chooseTile,
    endStroke: desk.release,
    say,
  })

  if (stored.trouble) say(stored.trouble)
  // What was said is old news once the author is on to something else.
  watch(
    [() => desk.stroke.value !== null, () => trials.spent.value !== null, trials.test],
    (now, before) => now.some((busy, index) => busy && !before[index]) && (message.value = null),
    { flush: 'sync' },
  )
  watch(level, () => message.value?.good && (message.value = null))

  const camera = useCamera(level, desk.cursor.value)
  const editor: Editor = { ...stored, ...desk, ...camera, ...trials, message, sheet: shallowRef(null) }
  provide(key, editor)
  return editor
}

export const useEditor = (): Editor => inject(key) as Editor
