import { expect, test } from 'vitest'
import { RIGHT, scene } from '../scene'

test('the screw is taken once, and outlasts a hit', () => {
  const play = scene('P.$..\n#####').hold(RIGHT, 40).die()
  expect(play.state.hasScrew).toBe(true)
  expect(play.hold(RIGHT, 40).count('screw-taken')).toBe(1)
})
