import { useEventListener } from '@vueuse/core'
import { onMounted, watch, type Ref } from 'vue'
import { tileSizeFor } from '../../camera/camera'
import { TILE, type Level } from '../../level/level'
import type { Game } from '../../play/game'
import type { Run } from '../../play/run'
import { TICKS_A_SECOND } from '../../sim/outcome'
import { PaceWatch, ratioAt, stepFor, type Pace } from '../quality'
import type { SceneProps, SceneStatus } from '../view'
import { LevelArt, type Art } from './levelArt'
import type { SceneContext, Surface } from './sceneContext'

/**
 * Draws a frame on each of the game's `framed` signals, unless it would be the same as the last.
 * It starts before Pixi has come, so that the first level is baked during that download.
 */
export function useFrames(
  context: SceneContext,
  element: Ref<HTMLCanvasElement | null>,
  shownGame: () => Game,
  report: (status: SceneStatus) => void,
): void {
  const { builder } = context
  const { frame } = builder
  const paceWatch = new PaceWatch()
  let surface: Surface | undefined
  const art = new LevelArt(
    context,
    (sheet) => surface?.upload(sheet),
    redraw,
    () => become('failed'),
  )
  const canvas = { width: 0, height: 0, ratio: 1 }
  let status: SceneStatus = 'loading'
  let lost = false
  const drawn = { tick: 0, run: undefined as Run | null | undefined, editing: false }
  /** What the art was last asked for with. While that stands, a frame works out no size or scale. */
  const asked: { scene?: SceneProps; level?: Level; pace?: Pace; art?: Art } = {}
  const levelScale = (): number => tileSizeFor(canvas) / TILE

  const become = (next: SceneStatus): void => {
    if (status !== next) report((status = next))
  }

  /** Asks for the art of the next frame. It gives it if the frame can be drawn, after a slice of baking if `bakes`. */
  function artToDraw(bakes: boolean): Art | undefined {
    const { scene } = context
    const { viewport } = scene
    const editing = scene.editorPreview !== null
    const level = builder.levelOf(scene)
    const { pace } = paceWatch
    const same = scene === asked.scene && level === asked.level && pace === asked.pace
    if (same && asked.art && !editing && art.sharp) return asked.art
    canvas.width = viewport.width
    canvas.height = viewport.height
    canvas.ratio = ratioAt(stepFor(scene.quality, pace).resolution, viewport.ratio)
    context.size.width = Math.max(1, Math.round(canvas.width * canvas.ratio))
    context.size.height = Math.max(1, Math.round(canvas.height * canvas.ratio))
    const wanted = art.want(level, editing, builder.scaleOf(scene, canvas), levelScale())
    Object.assign(asked, { scene, level, pace, art: wanted })
    if (bakes && !art.sharp) art.work()
    // What is already on screen goes on, stretched, while it is baked for a new size.
    const onScreen = drawn.editing === editing && (editing || drawn.run === builder.run)
    return art.sharp || (onScreen && art.usable) ? wanted : undefined
  }

  function draw(seconds: number, { look: { look, night }, used }: Art): void {
    const { scene } = context
    const { framing } = scene
    frame.effects = stepFor(scene.quality, paceWatch.pace).effects
    builder.build(scene, canvas, seconds)
    const { view, scale } = frame
    context.look = look
    context.night = night
    context.use(used.drawings)
    surface?.render()

    framing.x = view.x
    framing.y = view.y
    framing.zoom = scale / canvas.ratio
  }

  function drawIfChanged(seconds: number, bakes: boolean): void {
    const { scene } = context
    const { game } = scene
    const tick = game.run?.current.tick ?? 0
    const fresh = builder.attend(game)
    // The inspector steps a game that is not live.
    const stepped = fresh || scene.still ? 0 : (tick - drawn.tick) / TICKS_A_SECOND
    const live = builder.isLive(scene)
    if (fresh || stepped > 0) context.dirty = true
    if (lost || status === 'failed' || !(live || context.dirty)) return
    const shown = artToDraw(bakes)
    // The canvas keeps its last picture meanwhile.
    if (!shown || !surface) return become('loading')
    if (live && game.phase === 'playing' && !scene.attract) paceWatch.count(seconds)
    context.dirty = !art.sharp
    drawn.tick = tick
    drawn.run = builder.run
    drawn.editing = scene.editorPreview !== null
    try {
      draw(live ? seconds * (game.phase === 'playing' ? game.speed : 1) : Math.max(0, stepped), shown)
    } catch (error) {
      become('failed')
      throw error
    }
    become('ready')
  }

  function onFrame(seconds: number): void {
    drawIfChanged(seconds, true)
    if (status === 'ready') art.lookAhead(context.scene.upcoming, builder.backdropScale)
  }

  /** A picture that was waited for need not wait for the next frame too. */
  function redraw(): void {
    if (status === 'loading') drawIfChanged(0, false)
  }

  onMounted(() =>
    watch(
      shownGame,
      (game, _old, onCleanup) => {
        onCleanup(game.framed.listen(onFrame))
        // A frame steps before it draws, so a new world or part must be known to be loading before its first frame.
        onCleanup(
          game.changed.listen(() => {
            if (builder.attend(game)) context.dirty = true
            if (status === 'ready' && builder.run && !artToDraw(false)) become('loading')
          }),
        )
        onCleanup(
          game.happened.listen((event) => {
            if (builder.attend(game)) context.dirty = true
            builder.note(event)
            context.throwSprays(event)
            context.happened.send(event)
          }),
        )
      },
      { immediate: true },
    ),
  )
  onMounted(redraw)
  context.started.listen((started) => {
    surface = started
    redraw()
  })

  useEventListener(element, ['webglcontextlost', 'contextlost'], () => {
    lost = true
    become('lost')
  })
  useEventListener(element, ['webglcontextrestored', 'contextrestored'], () => {
    lost = false
    context.dirty = true
  })
}
