import { pitOf, type Look } from '../../look'
import { backdrop } from './backdrop'
import { terrain } from './ground'
import * as props from './props'

const pit = pitOf(4, '#0a082000', '#0a082088', '#0a0820e0', '#070616')

export const tower: Look = { terrain, ...props, ...pit, backdrop }
