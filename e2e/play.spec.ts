import { expect, test } from './support/game'

test('a held jump rises 114.5 px', async ({ game }) => {
  await game.start('/play/1-1')
  const { player } = await game.state()
  await game.play(Array(20).fill(4))
  expect(player.y - (await game.state()).player.y).toBeCloseTo(114.5)
})
