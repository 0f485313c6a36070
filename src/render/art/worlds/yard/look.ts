import { pitOf, type Look } from '../../look'
import { backdrop } from './backdrop'
import { terrain } from './ground'
import * as props from './props'

const pit = pitOf(1, '#1d3d3d00', '#1d3d3d70', '#172b2ee0', '#142226')

export const yard: Look = { terrain, ...props, ...pit, backdrop }
