import { createApp } from 'vue'
import App from './ui/App.vue'
import { startFrames } from './ui/frame'
import { exposeGameState } from './ui/gameState'
import { router } from './ui/routes'
import './ui/theme.css'

const app = createApp(App)
// Vue and the router would only log these. Reported, they reach the screen that offers a reload.
app.config.errorHandler = (error) => reportError(error)
router.onError((error) => reportError(error))

exposeGameState()
app.use(router).mount('#app')
startFrames()
