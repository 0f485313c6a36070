import { pitOf, type Look } from '../../look'
import { backdrop } from './backdrop'
import { terrain } from './ground'
import * as props from './props'

const pit = pitOf(2, '#24141000', '#24141088', '#1c100ee0', '#160c0c')

export const mill: Look = { terrain, ...props, ...pit, backdrop }
