import type { PictureSet } from './art/picture'
import { barrierArt } from './art/barrier'
import { bladeGroup } from './art/blades'
import { blockGroup } from './art/block'
import { deckArt } from './art/deck'
import { ghostArt } from './art/ghosts'
import { haloArt } from './art/halo'
import { railArt } from './art/rails'
import { speckArt } from './art/specks'
import { fireworkArt } from './fireworks'
import { checkpointArt } from './mechanics/checkpoint'
import { flagArt } from './mechanics/flag'
import { plankArt } from './mechanics/plank'
import { sawArt } from './mechanics/saw'
import { screwArt } from './mechanics/screw'
import { trailArt } from './trail'

/** What is baked for every level: the block, the effects and the commonest parts. Any other part names its own pictures. */
export const sharedPictures: PictureSet = {
  pictures: [
    barrierArt,
    bladeGroup,
    blockGroup,
    deckArt,
    ghostArt,
    haloArt,
    railArt,
    speckArt,
    fireworkArt,
    checkpointArt,
    flagArt,
    sawArt,
    screwArt,
    trailArt,
    plankArt,
  ].flatMap(({ pictures }) => pictures),
}
