import type { Look } from '../../look'
import { picturesOf } from '../../picture'
import { wash } from '../../scenery'
import { backdrop } from './backdrop'
import { terrain } from './ground'
import * as props from './props'

const pit = wash(picturesOf(3), '#c2381e00', '#c2381e66', '#f0702ad0', '#ffb04a')
const abyss = wash(picturesOf(3), '#ffb04a', '#ffb04a')

export const kiln: Look = { terrain, ...props, pit, abyss, backdrop }
