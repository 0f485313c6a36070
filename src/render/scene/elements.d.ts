// Tells the type checker of vue3-pixi's elements, such as <Container>.
import 'vue3-pixi/global'
