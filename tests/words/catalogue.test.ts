import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { levelIdsOf } from '../../src/campaign/order'
import { friends } from '../../src/content/friends'
import { languages, languageTags } from '../../src/content/languages'
import { worlds } from '../../src/content/manifest'
import { starterLevel } from '../../src/editor/editState'
import { FIRST_PACK_NAME } from '../../src/editor/naming'
import { tidyName } from '../../src/level/header'
import { readLevel } from '../../tools/levels/files'
import { compiled, filesOf, readTexts, textsOf } from '../../tools/words/catalogue'

const english = textsOf('en')
const keysUnder = (prefix) => Object.keys(english).filter((key) => key.startsWith(prefix))
const parametersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort()
const formsOf = (text) => text.replaceAll("{'|'}", '').split('|')

test('no key is in two files', () => {
  const keys = filesOf('en').flatMap((file) => Object.keys(readTexts(file)))
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([])
})

describe.each(languageTags)('%s', (language) => {
  const texts = textsOf(language)
  const shared = Object.keys(english).filter((key) => key in texts)

  test('has every key that English has, in the same file, and no other', () => {
    const placed = (tag) =>
      filesOf(tag).flatMap((file, index) => Object.keys(readTexts(file)).map((key) => `${index} ${key}`))
    const [ours, theirs] = [new Set(placed('en')), new Set(placed(language))]
    expect({
      missing: [...ours].filter((key) => !theirs.has(key)),
      unknown: [...theirs].filter((key) => !ours.has(key)),
    }).toEqual({ missing: [], unknown: [] })
    expect(readdirSync(`src/content/messages/${language}`).filter((name) => name.endsWith('.json'))).toEqual(
      readdirSync('src/content/messages/en').filter((name) => name.endsWith('.json')),
    )
  })

  test('has texts that parse, with the parameters of the English', () => {
    expect(() => compiled(texts)).not.toThrow()
    for (const key of shared) {
      expect.soft(texts[key].trim(), key).not.toBe('')
      expect.soft(parametersOf(texts[key]), key).toEqual(parametersOf(english[key]))
    }
  })

  test('has all its plural forms wherever English has them', () => {
    const plurals = languages[language].plurals.length
    for (const key of shared) {
      const inEnglish = formsOf(english[key]).length
      // A language may need plurals where English does without.
      const optional = english[key].includes('{count}') ? [1, plurals] : [1]
      const allowed = inEnglish === 1 ? optional : [plurals + inEnglish - languages.en.plurals.length]
      expect.soft(allowed, key).toContain(formsOf(texts[key]).length)
    }
  })
})

test('the worlds, levels, friends and hints of the manifest have texts, and nothing else does', () => {
  const hints = JSON.stringify(worlds).match(/(?<="hint":")[^"]+/g)
  for (const [prefix, ids] of Object.entries({
    'world.': worlds.map(({ id }) => id),
    'level.': worlds.flatMap(levelIdsOf),
    'friend.': ['block', ...Object.keys(friends)],
    'hint.': [...new Set(hints)],
  }))
    expect(keysUnder(prefix).sort()).toEqual(ids.map((id) => prefix + id).sort())
})

test("the examples' English is what their files say, which is how a translation is found", () => {
  const inFiles = readdirSync('src/content/examples').flatMap((name) =>
    readFileSync(`src/content/examples/${name}`, 'utf8').match(/(?<=^name: |^part .: ! text ).*/gm),
  )
  expect(keysUnder('example.').map((key) => english[key])).toEqual([
    tidyName(''),
    starterLevel.name,
    FIRST_PACK_NAME,
    ...inFiles,
  ])
})

test("so is each campaign level's name", () => {
  for (const id of worlds.flatMap(levelIdsOf))
    expect.soft(english[`level.${id}`], id).toBe(readLevel(id).name)
})

// A key that the source names and the catalogue lacks is a type error.
test('the source uses every other key', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((name) => /\.(ts|vue)$/.test(name))
    .map((name) => `src/${name}`)
    .concat('index.html', 'tools/build/offline.ts')
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')
  const quoted = new Set(source.match(/(?<=['"])[\w.-]+(?=['"])/g))
  const fields = new Set(source.match(/\b\w+(?=\??:|,| \})/g))
  // A key may be put together, as `medal.${medal}` is, from words that the source has.
  const templates = source
    .match(/(?<=`)\w+\.[\w.]*\$\{[^`]*(?=`)/g)
    .map((template) => RegExp(`^${template.replace(/\$\{.*?\}/g, '([\\w-]+)').replaceAll('.', '\\.')}$`))
  const isBuilt = (key) =>
    templates.some((template) =>
      template
        .exec(key)
        ?.slice(1)
        .every((word) => quoted.has(word) || fields.has(word)),
    )
  const unused = Object.keys(english).filter(
    (key) => !/^(world|level|friend|hint|example)\./.test(key) && !quoted.has(key) && !isBuilt(key),
  )
  expect(unused).toEqual([])
})
