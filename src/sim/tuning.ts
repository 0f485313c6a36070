/** The rules' speeds, times and reaches, in pixels and ticks. After a change, run `npm run prove`. */
export const defaultTuning = {
  runSpeed: 3.4,
  groundAcceleration: 0.85,
  airAcceleration: 0.68,
  gravity: 0.55,
  fallSpeed: 12,

  jumpSpeed: 11.5,
  /** A jump that is let go slows to this, so the shortest tap still clears one tile. */
  cutJumpSpeed: 5.5,
  coyoteTicks: 6,
  bufferTicks: 6,
  cornerSlide: 8,

  wallSlideSpeed: 2.2,
  /** How far from a wall a jump still kicks off it. */
  wallReach: 3,
  /** How long a kick carries the player outward, whatever is held. */
  kickTicks: 9,

  hearts: 3,
  /** Hearts lost to a hit. The unlimited-hearts assist makes it 0. */
  heartCost: 1,
  /** Whether saws, shots and flames hurt. Pits always do. */
  hazardsHurt: true,
  /** Added to every hazard's size. The proofs use it to show that no level needs a pixel-perfect move. */
  hazardMargin: 0,
  respawnTicks: 24,

  sawRadius: 18,
  /** A saw hurts this much less far than it is drawn. */
  sawMercy: 4,
  railSawSpeed: 2.2,
  platformSpeed: 1.7,
  platformRestTicks: 24,
  beltSpeed: 1.7,
  springSpeed: 16,

  cannonTicks: 120,
  shotSpeed: 3.2,
  shotRadius: 7,
  shotRange: 768,

  boardCrackTicks: 30,
  boardGoneTicks: 120,

  ventTicks: 160,
  ventBurnTicks: 60,
  flameHeight: 96,
  flameRadius: 9,

  doorReach: 40,
  refillTicks: 120,
}

export type Tuning = Readonly<typeof defaultTuning>
