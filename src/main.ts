import { createApp } from 'vue'
import App from './ui/App.vue'
import { startFrames } from './ui/frame'
import { exposeGameState } from './ui/gameState'
import { router } from './ui/routes'
import './ui/theme.css'

exposeGameState()
createApp(App).use(router).mount('#app')
startFrames()
