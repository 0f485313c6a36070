import { createHash } from 'node:crypto'
import { beforeAll, describe, expect, it } from 'vitest'
import { dateOf, dayOf, weekdayOf } from '../../src/generate/calendar'
import { gradeOf, restOf, shapes } from '../../src/generate/choose'
import { leadParts } from '../../src/generate/names'
import { isPlain } from '../../src/generate/room'
import { planOf } from '../../src/generate/schedule'
import { fingerprint } from '../../src/level/fingerprint'
import { Tile } from '../../src/level/legend'
import { cellsOf } from '../../src/level/level'
import { dayAsText } from '../../tools/rooms/digest'
import { readRooms } from '../../tools/rooms/files'
import { meanOf } from '../../tools/rooms/plot'
import { natively } from '../native'

const { dailyLevel } = await natively('src/generate/daily')
const rooms = readRooms()
const [first, last] = [dayOf('2026-12-01'), dayOf('2036-12-31')]
const days = []
const months = new Map()

// dailyLevel plays each level's proof through the game's own step, and throws unless it wins with no hit.
beforeAll(() => {
  for (let day = first; day <= last; day++) {
    const daily = dailyLevel(rooms, dateOf(day))
    const { date, level, grade, shape, solverRun } = daily
    const month = date.slice(0, 7)
    months.set(month, (months.get(month) ?? createHash('sha256')).update(dayAsText(daily)))
    const [[start], [flag], screws, keys, pursuers] = [
      Tile.start,
      Tile.flag,
      Tile.screw,
      Tile.key,
      Tile.pursuer,
    ].map((tile) => cellsOf(level, tile))
    days.push({
      ...{ day, date, grade, shape, screws, keys, pursuers },
      plan: planOf(rooms, day),
      fingerprint: fingerprint(level),
      seconds: solverRun.length / 60,
      across: Math.abs(flag.column - start.column),
      up: start.row - flag.row,
    })
  }
}, 600_000)

const datesWhere = (test) => days.filter(test).map(({ date }) => date)
const shareOf = (test, among = days) => among.filter(test).length / among.length

describe('ten years of daily levels', () => {
  it('are the levels that were released', async () => {
    const lines = [...months].map(([month, hash]) => `${month} ${hash.digest('hex').slice(0, 16)}\n`)
    // A new room may change the months from its own date on. Nothing may change an earlier one.
    await expect(lines.join('')).toMatchFileSnapshot('fixtures/released.txt')
  })

  it('take 25 to 90 s, with room for a better run, and have a screw', () => {
    expect(
      datesWhere(({ seconds, screws }) => seconds < 27.5 || seconds > 90 || screws.length !== 1),
    ).toEqual([])
  })

  it('have no room back within a week', () => {
    const lastSeen = new Map()
    const isBack = ({ day, plan }) =>
      plan.choices.filter(({ room }) => {
        const before = lastSeen.get(room) ?? -Infinity
        lastSeen.set(room, day)
        return day - before <= 7
      }).length > 0
    expect(datesWhere(isBack)).toEqual([])
  })

  it('have no level twice, and hardly ever the same rooms in the same order', () => {
    expect(new Set(days.map((each) => each.fingerprint)).size).toBe(days.length)
    expect(
      new Set(days.map(({ plan }) => plan.choices.map(({ room }) => room.id).join())).size,
    ).toBeGreaterThan(0.98 * days.length)
  })

  it('are gentle on Monday, and harder each day to Sunday', () => {
    const grades = [0, 1, 2, 3, 4, 5, 6].map((weekday) =>
      days.filter(({ day }) => weekdayOf(day) === weekday).map(({ grade }) => grade),
    )
    const means = grades.map(meanOf)
    for (let weekday = 1; weekday < 7; weekday++)
      expect(means[weekday]).toBeGreaterThan(means[weekday - 1] + 0.4)
    expect(Math.max(...grades[0])).toBeLessThan(3)
    expect(Math.min(...grades[6])).toBeGreaterThan(4.5)
  })

  it('have the shapes that they say', () => {
    const isTrue = {
      run: ({ across, up }) => across > 3 * Math.abs(up),
      climb: ({ up }) => up >= 36,
      descent: ({ up }) => up <= -36,
      return: ({ across, up, keys }) => across < 10 && up === 0 && keys.length === 1,
      chase: ({ across }) => across > 100,
    }
    expect(datesWhere((each) => !isTrue[each.shape](each))).toEqual([])
    expect(datesWhere(({ shape, pursuers }) => (shape === 'chase') !== pursuers.length > 0)).toEqual([])
  })

  it('show the parts that they are about', () => {
    const shows = ({ plan: { choices, about } }) =>
      shareOf(
        ({ room }) => room.about.some((part) => about.includes(part)),
        choices.filter(({ room }) => !isPlain(room)),
      )
    expect(datesWhere(({ plan }) => plan.about.length < 1 || plan.about.length > 2)).toEqual([])
    expect(datesWhere((each) => !(shows(each) > 0.5))).toEqual([])
  })

  it('rise, and rest on the way', () => {
    const gradesOf = ({ plan, shape }) => plan.choices.map(({ variant }) => gradeOf(variant, shape))
    const rests = (each) => gradesOf(each)[restOf(each.plan.choices.length)] < meanOf(gradesOf(each))
    expect(shareOf((each) => gradesOf(each).at(-1) > gradesOf(each)[0])).toBe(1)
    expect(shareOf(rests)).toBeGreaterThan(0.9)
  })

  it('spread over the shapes, the worlds and the parts in every year, and use every room', () => {
    for (let year = 2027; year <= 2036; year++) {
      const plans = days.filter(({ date }) => date.startsWith(`${year}`)).map(({ plan }) => plan)
      for (const shape of shapes) expect(shareOf((plan) => plan.shape === shape, plans)).toBeGreaterThan(0.1)
      for (const world of [1, 2, 3, 4, 5, 6])
        expect(shareOf((plan) => plan.world === world, plans)).toBeGreaterThan(0.08)
      for (const part of leadParts.keys())
        expect(shareOf(({ about }) => about.includes(part), plans)).toBeGreaterThan(0.04)
    }
    const used = new Set(days.flatMap(({ plan }) => plan.choices.map(({ room }) => room)))
    expect(
      rooms.filter((room) => dayOf(room.from) < last - 365 && !used.has(room)).map(({ id }) => id),
    ).toEqual([])
  })
})
