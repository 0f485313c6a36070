import type { Look } from '../../look'
import { picturesOf } from '../../picture'
import { wash } from '../../scenery'
import { backdrop } from './backdrop'
import { terrain } from './ground'
import * as props from './props'

const pit = wash(picturesOf(2), '#24141000', '#24141088', '#1c100ee0', '#160c0c')
const abyss = wash(picturesOf(2), '#160c0c', '#160c0c')

export const mill: Look = { terrain, ...props, pit, abyss, backdrop }
