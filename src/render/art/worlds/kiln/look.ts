import { pitOf, type Look } from '../../look'
import { backdrop } from './backdrop'
import { terrain } from './ground'
import * as props from './props'

const pit = pitOf(3, '#c2381e00', '#c2381e66', '#f0702ad0', '#ffb04a')

export const kiln: Look = { terrain, ...props, ...pit, backdrop }
