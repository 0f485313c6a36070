import fc from 'fast-check'
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { formatLevel, parseLevel } from '../../src/level/levelText'
import { levelCode, readLevelCode } from '../../src/level/link'
import { packText } from '../../src/level/linkCode'
import { anyLevel } from '../editor/levels'

const text = 'name: Säge 木\n.P..*..F.\n###.#####\n'
const level = parseLevel(text)
const campaign = import.meta.glob('../../src/level/campaign/*.level', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const zlibCode = (data, options = {}) => deflateRawSync(data, options).toString('base64url')

test('any level survives text, link and back unchanged', () => {
  fc.assert(
    fc.property(anyLevel, (any) => {
      expect(readLevelCode(levelCode(parseLevel(formatLevel(any))))).toEqual(any)
    }),
  )
})

test('a code is raw deflate in base64url, which zlib reads', () => {
  expect(levelCode(level)).toMatch(/^[\w-]+$/)
  expect(inflateRawSync(Buffer.from(levelCode(level), 'base64url')).toString()).toBe(formatLevel(level))
})

test('the largest level opens from any of the ways that zlib deflates', () => {
  const tiles = fc
    .sample(fc.constantFrom(...'.#*=^%'), 5003)
    .join('')
    .repeat(2)
  const rows = Array.from({ length: 255 }, (_, row) => tiles.substr((row * row * 7) % 5003, 1024))
  const large = `name: ${'木'.repeat(60)}\nPF\n${rows.join('\n')}`
  const { Z_FIXED, Z_HUFFMAN_ONLY, Z_RLE } = constants
  const ways = [{ level: 0 }, { level: 1, memLevel: 1 }, { level: 9 }]
  for (const way of [...ways, ...[Z_FIXED, Z_HUFFMAN_ONLY, Z_RLE].map((strategy) => ({ strategy }))]) {
    expect(readLevelCode(zlibCode(large, way))).toEqual(parseLevel(large))
  }
})

test('a byte-order mark, CRLF, padding, wrapping and a full stop change nothing', () => {
  for (const tail of ['', '\r\n', ' \r\n']) {
    const padded = deflateRawSync(`\ufeff${text.replaceAll('\n', '\r\n')}${tail}`).toString('base64')
    for (const code of [padded, `${padded}).`, padded.replace(/.{9}/g, '$& ')]) {
      expect(readLevelCode(code)).toEqual(level)
    }
  }
})

test('every campaign level fits a link of under 1,000 characters', () => {
  for (const [file, levelText] of Object.entries(campaign)) {
    expect(
      `https://example.github.io/sawdust/#/level/${levelCode(parseLevel(levelText))}`.length,
      file,
    ).toBeLessThan(1000)
  }
})

test('a code cut off at any point is called cut short', () => {
  const long = `${text}${'#.*.#=#..#.'.repeat(90)}\n`.padEnd(1900, '#.\n#..^..#.##...**....=')
  for (const code of [levelCode(level), zlibCode(long), zlibCode(long, { level: 0 })]) {
    for (let length = 0; length < code.length; length++) {
      expect(() => readLevelCode(code.slice(0, length)), `${length}`).toThrow('cut short')
    }
  }
})

test.each([
  ['not base64', 'what?is*this', 'damaged'],
  ['not deflate', '____', 'damaged'],
  ['no level', packText('Hello there'), 'no level'],
  ['a level with no flag', packText('P..\n###'), 'no flag'],
  ['a newer format', packText(`format: 2\n${text}`), 'newer format'],
  ['a bomb', zlibCode(Buffer.alloc(50e6, '.')), 'too large'],
  ['too long to read', 'A'.repeat(500_001), 'too large'],
])('a code that is %s is refused with the cause', (_, code, cause) => {
  expect(() => readLevelCode(code)).toThrow(cause)
})
