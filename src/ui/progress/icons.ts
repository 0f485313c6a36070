export const ghost = 'M5.5 20v-9a6.5 6.5 0 0 1 13 0v9l-3.2-2.5L12 20l-3.3-2.5zM9.8 10.5v1M14.2 10.5v1'
export const eye =
  'M2.5 12c2.5-4.5 5.5-6.5 9.5-6.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5s-7-2-9.5-6.5zM12 10a2 2 0 1 0 .01 0'
export const skip = 'M6 6l8.5 6L6 18zM18.5 6v12'
