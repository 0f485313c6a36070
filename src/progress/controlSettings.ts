import * as v from 'valibot'

/** The settings of keys, touch and pads. Each falls back to its default alone. */
export const controlSettings = {
  rumble: v.fallback(v.boolean(), true),
}
