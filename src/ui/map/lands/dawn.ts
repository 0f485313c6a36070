import { box, brow, cloud, disc, each, farHills, nearHills, pine, star, type Land } from './cutouts'

/** The ending: a hilltop at sunrise, with the mill small on the horizon. */
export const dawn: Pick<Land, 'sky' | 'ground' | 'skyline'> = {
  sky: ['#7fa6e8', '#ffd9a0'],
  ground: ['#b7dc7c', '#9ccb62'],
  skyline: [
    ['#ffeab0', disc(600, 92, 72)],
    ['#fff8dc', disc(600, 92, 54)],
    ['#fff1e0', cloud(415, 58) + cloud(725, 48) + cloud(200, 70) + cloud(960, 66)],
    ['#c4a9c6', farHills],
    ['#a98db4', `M470 100V62l9-13 9 13v38zM440 104V80l15-9 15 9v24z${box(494, 68, 6, 32)}`],
    ['#ffe9a8', disc(479, 67, 4)],
    [
      '#8fbf8e',
      nearHills + each([120, 160, 330, 370, 745, 780, 900, 1060], (x, i) => pine(x, 134, 40 + (i % 3) * 10)),
    ],
    ['#b7dc7c', `${brow}M440 161c80-6 90-49 160-49s80 43 160 49z`],
    ['#fff', each([530, 560, 648, 676, 610], (x, i) => star(x, 138 + ((i * 7) % 14), 3.5))],
  ],
}
