import type { Look } from '../../look'
import { picturesOf } from '../../picture'
import { wash } from '../../scenery'
import { backdrop } from './backdrop'
import { terrain } from './ground'
import * as props from './props'

const pit = wash(picturesOf(1), '#1d3d3d00', '#1d3d3d70', '#172b2ee0', '#142226')
const abyss = wash(picturesOf(1), '#142226', '#142226')

export const yard: Look = { terrain, ...props, pit, abyss, backdrop }
