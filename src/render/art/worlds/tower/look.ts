import type { Look } from '../../look'
import { picturesOf } from '../../picture'
import { wash } from '../../scenery'
import { backdrop } from './backdrop'
import { terrain } from './ground'
import * as props from './props'

const pit = wash(picturesOf(4), '#0a082000', '#0a082088', '#0a0820e0', '#070616')
const abyss = wash(picturesOf(4), '#070616', '#070616')

export const tower: Look = { terrain, ...props, pit, abyss, backdrop }
