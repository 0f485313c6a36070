import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseLevel } from '../../src/level/levelText'
import { levelCode, readLevelCode } from '../../src/level/link'
import { findLink } from '../../src/level/linkInText'
import { anyLevel } from '../editor/levels'

const level = parseLevel(`name: Wrapped
.......................................$....................
......................................===.........--@--.....
..........*.........###.................................+...
...P..........###...###.......C...===......*..^.......F.....
#####>>>>#############...######%%%%#############..####VW####`)
const code = levelCode(level)
const link = `https://example.com/sawdust/#/level/${code}`
const wrapped = (text, width, gap) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(gap)

test.each([
  ['alone', link],
  ['with spaces around it', `  ${link}\n`],
  ['before a full stop', `${link}.`],
  ['in brackets', `(<${link}>)`],
  ['among words', `Try my level ${link} it is hard but fair`],
  ['in italics', `_${link}_`],
  ['wrapped, with words after it', `${wrapped(link, 31, '\r\n')}\nsent from my phone`],
  ['quoted in a mail', `> ${wrapped(link, 40, '\n> ')}\n> bye`],
  ['with invisible breaks', wrapped(link, 7, '\u200b')],
  ['with its hash escaped', link.replace('#', '%23')],
  ['cut down to its code', ` ${code}.`],
])('a link is found %s', (_, text) => {
  const found = findLink(text)
  expect(found.kind).toBe('level')
  expect(readLevelCode(found.code)).toEqual(level)
})

test('a race link is told from a level link', () => {
  expect(findLink(`beat this: ${link.replace('/level/', '/race/')}!`)).toEqual({ kind: 'race', code })
})

test('any link is found, wrapped at any width, with any chat after it', () => {
  fc.assert(
    fc.property(anyLevel, fc.integer({ min: 1, max: 90 }), fc.lorem(), (any, width, chat) => {
      const text = `${chat} ${wrapped(`http://a.test/#/level/${levelCode(any)}`, width, '\n')} ${chat}`
      expect(findLink(text).code).toBe(levelCode(any))
    }),
  )
})

test('chat after a link that is cut short is not taken for the rest of it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 40 }), fc.lorem({ maxCount: 12 }), (lost, chat) => {
      expect(() => readLevelCode(findLink(`${link.slice(0, -lost)} ${chat}`).code)).toThrow(
        /cut short|damaged|no level/,
      )
    }),
    { numRuns: 500 },
  )
})

test('text with no link, or far too much text, is refused with the cause', () => {
  expect(() => findLink('see you at six')).toThrow('no Sawdust link')
  expect(() => findLink(`${'-'.repeat(900_000)}. a`)).toThrow('no Sawdust link')
  expect(() => findLink('')).toThrow('no Sawdust link')
  expect(() => findLink(' '.repeat(1_000_001))).toThrow('too much text')
})
