import { TILE } from '../../level/level'
import { isBroken } from '../../sim/bosses/fight'
import {
  BLADE,
  courseOf,
  goesAhead,
  graveOf,
  lastSpout,
  millAt,
  SINKS,
  thrown,
  TOSSED,
  voyage,
  type Course,
} from '../../sim/bosses/mill'
import { middleOf, type Point } from '../../sim/shapes'
import { putBar } from '../art/arms'
import { putBlade } from '../art/blades'
import { chance } from '../art/chance'
import type { Pen } from '../art/picture'
import { puff } from '../art/specks'
import type { FrameContext } from '../frameContext'
import { blowsDealt, bossDrawing, eased, fightStateOf, hurtMood } from './bossDrawing'
import { putEyes, type Mood } from './face'
import { figureAt, partWay } from './figure'
import * as parts from './millArt'

const AXLE = 48
/** The blows at which it loses each piece. */
const LOSES = { chimney: 2, roof: 5, grab: 8 }
/** Ticks after the last blow at which it hangs over the river, and falls. */
const END = { hangs: 44, falls: 92 }

/** `x` and `y` are under its wheel. */
interface Pose extends Point {
  readonly facing: number
  readonly mood: Mood
  readonly tilt: number
  readonly blows: number
  /** How far its wheel has turned, in radians. */
  readonly rolled: number
}

function putMill(pen: Pen, frame: FrameContext, { x, y, facing, mood, tilt, blows, rolled }: Pose): void {
  if (!frame.shows(x, y, 9 * TILE)) return
  const { at, put } = figureAt(pen, { x, y: y - AXLE }, tilt, facing, 1)
  const hunts = mood === 'sly' || mood === 'angry'
  const bite = hunts ? Math.abs(Math.sin(frame.time * 5)) : mood === 'asleep' ? 0 : 1
  if (blows < LOSES.chimney) {
    for (let each = 0; each < 4; each++) {
      const age = (frame.time + each / 4) % 1
      const smoke = at(-48 - 50 * age, -186 - 30 * age)
      pen.put(puff, smoke.x, smoke.y, each, 1.5 + 2 * age, 1.5 + 2 * age, 1 - age)
    }
    put(parts.chimney, -46, -136, -0.12)
  }
  if (blows < LOSES.grab) {
    const elbowY = -132 + 8 * bite
    const wristX = 84 + 16 * bite
    const elbow = at(92, elbowY)
    putBar(pen, parts.boom, at(54, -96), elbow)
    putBar(pen, parts.boom, elbow, at(wristX, -84))
    for (let side = -1; side <= 1; side += 2) put(parts.claw, wristX, -84, 0.9 - side * 0.5 * bite, 1, side)
    put(parts.joint, 92, elbowY)
    put(parts.joint, wristX, -84)
  }
  pen.put(parts.wheel, x, y - AXLE, rolled)
  put(parts.house, 0, 0)
  put(
    blows < LOSES.roof ? parts.roof : parts.rafters,
    0,
    -116 - (hunts ? 3 * bite : mood === 'asleep' ? 0 : 12),
  )
  if (blows >= 3) put(parts.plaster, -44, -24)
  if (blows >= 6) put(parts.plaster, 46, -108, 0.5)
  put(parts.mouth, 2, -34, 0, mood === 'alarmed' ? 0.6 : 1, 0.5 + 0.6 * bite)
  putEyes(pen, frame, { ...at(2, -78), mood, size: 1.4, tilt })
}

function putFoam(pen: Pen, { time }: FrameContext, { x, y }: Point, spread: number, size = 1): void {
  for (let each = 0; each < 7; each++) {
    const swell = size * (1 + 0.3 * Math.sin(time * 9 + each * 2))
    pen.put(parts.foam, x + ((each - 3) / 3) * spread, y - 3 * (each % 2), each, swell)
  }
}

function putSpout(pen: Pen, frame: FrameContext, bed: Point, top: Point, width: number): void {
  if (width <= 0) return
  putBar(pen, parts.spout, bed, top, width)
  putFoam(pen, frame, top, 40 * width, 1.3 * width)
  putFoam(pen, frame, bed, 50 * width, width)
}

/** What a blow has knocked off, tumbling away. */
function putLost(pen: Pen, from: Point, blows: number, since: number): void {
  if (since >= 90) return
  const piece = { [LOSES.chimney]: parts.chimney, [LOSES.roof]: parts.roof, [LOSES.grab]: parts.claw }[blows]
  if (piece) pen.put(piece, from.x + 6 * since, from.y - 180 - (6 - 0.12 * since) * since, since / 9)
}

/** The last spout throws it out over the river, where it hangs, looks down, and drops. */
function putDefeat(pen: Pen, frame: FrameContext, from: Point, grave: Point, since: number): void {
  const pose = { facing: -1, blows: 9 }
  if (since < SINKS + 12) {
    const share = eased(since, 0, END.hangs)
    const { x, y } = partWay(from, { x: grave.x, y: grave.y - 130 }, share)
    const fallen = 0.26 * Math.max(0, since - END.falls) ** 2
    const lifted = 70 * Math.sin(Math.PI * share)
    putSpout(
      pen,
      frame,
      from,
      { x: from.x, y: from.y - 200 * eased(since, 0, 12) },
      1.5 * (1 - eased(since, 20, 44)),
    )
    const mood = since < END.hangs ? 'wincing' : since < END.hangs + 18 ? 'sly' : 'alarmed'
    return putMill(pen, frame, {
      ...pose,
      x,
      y: y - lifted + fallen,
      mood,
      tilt: 2 * Math.PI * share,
      rolled: -since / 2,
    })
  }
  const age = Math.min(900, since - SINKS)
  const rock = frame.reducedMotion ? 0 : Math.sin(frame.time * 2)
  for (const side of [-1, 1])
    pen.put(parts.rainbow, grave.x - 20, grave.y, 0, side * 1.6, 1.6, 0.7 * eased(age, 20, 50))
  const y = grave.y + 240 - 205 * eased(age, 16, 50) + 3 * rock
  putMill(pen, frame, { ...pose, x: grave.x + age / 12, y, mood: 'out', tilt: 0.22 + 0.06 * rock, rolled: 0 })
}

function putSplash(pen: Pen, frame: FrameContext, grave: Point, age: number): void {
  if (age < 0) return
  const surface = { x: grave.x + Math.min(900, age) / 12, y: grave.y - TILE }
  for (const side of [-1, 1]) putFoam(pen, frame, { ...surface, x: surface.x + side * 88 }, 26, 0.8)
  if (age > 48) return
  const height = Math.sin((Math.PI * age) / 48)
  for (const side of [-1, 0, 1]) {
    const top = { x: grave.x + side * (50 + age * 1.4), y: surface.y - (side ? 150 : 250) * height }
    putSpout(
      pen,
      frame,
      { x: grave.x + side * 36, y: surface.y },
      top,
      (side ? 0.7 : 1.3) * Math.sqrt(height),
    )
  }
  for (let each = 0; each < 14; each++) {
    const across = (each - 6.5) * 0.8
    const up = 7 + 5 * chance(each)
    pen.put(parts.drop, grave.x + across * age, surface.y - (up - 0.2 * age) * age, age / 6, 1.4)
  }
}

function putChaser(pen: Pen, frame: FrameContext, course: Course, blows: number, since: number): void {
  const now = voyage.of(frame.state)
  const bed = millAt(course, frame.clock, frame.state)
  const facing = goesAhead(course.arena) ? -1 : 1
  const tossed = since < TOSSED ? Math.sin((Math.PI * since) / TOSSED) : 0
  const y = bed.y - 64 * tossed - (now ? 4 * Math.abs(Math.sin(bed.x / 60)) : 0)
  const slope = (course.bedAt(bed.x + TILE) - course.bedAt(bed.x - TILE)) / (2 * TILE)
  const isCross = now && (now.charges || frame.clock < now.setsOff || frame.since('boss-spat') < 0.5)
  const mood = hurtMood(since, TOSSED + 16) ?? (isCross ? 'angry' : now || blows > 0 ? 'sly' : 'asleep')
  const risen = now && facing > 0 ? eased(frame.clock, now.setsOff - course.arena.rest, now.setsOff) : 0
  if (risen > 0)
    pen.put(parts.wave, bed.x, bed.y, slope / 2, 1, risen * (1 + 0.06 * Math.sin(frame.time * 7)))
  putSpout(pen, frame, bed, { x: bed.x, y: y - 10 }, 1.2 * Math.sqrt(tossed))
  const tilt = slope + (now ? 0.07 * facing : 0) - 0.3 * facing * tossed
  putMill(pen, frame, { x: bed.x, y, facing, mood, tilt, blows, rolled: bed.x / 90 })
  if (now) putFoam(pen, frame, bed, 52)
}

function putBlades(pen: Pen, frame: FrameContext, { marks }: Course): void {
  const { clock, state } = frame
  thrown.of(state).forEach((from, index) => {
    const mark = marks[index]
    if (!mark || !frame.shows(mark.x, mark.y, 20 * TILE)) return
    const share = Math.min(1, Math.max(0, clock - from.since) / BLADE.flight)
    const { x, y } = partWay(from, mark, share)
    if (share < 1) pen.put(parts.mark, mark.x, mark.y + BLADE.radius)
    putBlade(pen, frame, x, y - 240 * share * (1 - share))
  })
}

function putValves(pen: Pen, frame: FrameContext, { valves, bedAt }: Course, depth: 'behind' | 'draw'): void {
  for (const valve of valves) {
    const { x, y } = middleOf(valve)
    if (!frame.shows(x, y, 8 * TILE)) continue
    const open = isBroken(valve, frame.state)
    if (depth === 'behind') putBar(pen, parts.pipe, { x, y }, { x, y: bedAt(x) + 12 * TILE })
    else {
      if (!open) pen.put(parts.halo, x, y, 0, 1 + (frame.reducedMotion ? 0 : 0.12 * Math.sin(frame.time * 5)))
      pen.put(parts.valve, x, y, open ? frame.time * 12 : 0, open ? 0.7 : 1)
    }
  }
}

export const mill = {
  ...bossDrawing('mill', [parts.art], (fight) => {
    const courses = fight.arenas.map((arena) => courseOf(fight.level, arena))
    const grave = graveOf(courses.at(-1) as Course)
    return {
      behind(pen, frame) {
        const { arena, since } = fightStateOf(fight, frame)
        for (const course of courses) putValves(pen, frame, course, 'behind')
        if (!arena) putDefeat(pen, frame, lastSpout.of(frame.state) ?? grave, grave, since)
      },
      draw(pen, frame) {
        const { arena, won, since } = fightStateOf(fight, frame)
        const course = courses.find((each) => each.arena === arena)
        const blows = blowsDealt(fight, frame)
        const spout = lastSpout.of(frame.state)
        if (spout) putLost(pen, spout, blows, since)
        if (!course) return putSplash(pen, frame, grave, since - SINKS)
        if (!won || !spout || since > 70) putChaser(pen, frame, course, blows, since)
        else {
          // It is blown sky high, and comes down further on.
          const at = { x: spout.x + 7 * since, y: spout.y - (5 + 0.08 * since) * since }
          putSpout(pen, frame, spout, { x: spout.x, y: at.y }, 1.4 * (1 - eased(since, 30, 60)))
          putMill(pen, frame, { ...at, facing: 1, mood: 'wincing', tilt: since / 30, blows, rolled: since })
        }
        for (const each of courses) putValves(pen, frame, each, 'draw')
        putBlades(pen, frame, course)
      },
    }
  }),
  sprays: {
    'valve-opened': [
      { pictures: [parts.drop, puff], count: 22, speed: 520, life: 0.9, fan: 0.25, gravity: 900, grow: 1.4 },
    ],
  },
}
