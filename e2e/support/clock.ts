export { installClock } from '../../tools/browser/clock'
