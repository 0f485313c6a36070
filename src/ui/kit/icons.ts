// Line icons on a 24 × 24 grid, as SVG path data. Icon.vue strokes them.

export const back = 'M14.5 5l-7 7 7 7'
export const forward = 'M9.5 5l7 7-7 7'
export const play = 'M8 5.5v13l10.5-6.5zM10.5 10v4l3-2z'
export const pause = 'M8 6v12M9 6v12M15 6v12M16 6v12'
export const restart = 'M5.5 10a7 7 0 1 1 .3 5M4.5 5v5h5'
export const close = 'M6.5 6.5l11 11M17.5 6.5l-11 11'
export const tick = 'M5 12.5l4.5 4.5L19 7.5'
export const home = 'M4 11.5L12 4l8 7.5M6.5 10v9.5h11V10'
export const map = 'M3.5 6.5l5.5-2 6 2.5 5.5-2v12.5l-5.5 2-6-2.5-5.5 2zM9 4.5V17M15 7v12.5'
export const sliders = 'M4 7h7M17 7h3M4 17h3M13 17h7M14 4.5a2.5 2.5 0 1 0 .01 0M10 14.5a2.5 2.5 0 1 0 .01 0'
export const pencil = 'M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5'
export const tray = 'M3.5 15v4h17v-4M9.5 4.5l5 1-1 5-5-1z'
export const pad =
  'M8 6.5h8c3.5 0 5 4.5 5 8.5 0 3.5-3.5 3.5-5 .5H8c-1.5 3-5 3-5-.5 0-4 1.5-8.5 5-8.5zM7.5 11h1M15.5 11h1'
export const download = 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14'
export const upload = 'M12 15V4M7.5 8.5L12 4l4.5 4.5M5 19.5h14'
export const link =
  'M9.5 14.5l5-5M11 6.5l1.3-1.3a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5l-1.3 1.3a4.5 4.5 0 0 1-6.5-6.5L6.5 11'
export const trash = 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 12.5h9l1-12.5'
export const lock = 'M6 11h12v8.5H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3'
export const warning = 'M12 4l9 15.5H3zM12 10.5v3M12 16.7v.1'
export const heart = 'M12 19.5C6 15.5 4 12.5 4 9.5a4.2 4.2 0 0 1 8-1.7 4.2 4.2 0 0 1 8 1.7c0 3-2 6-8 10z'
