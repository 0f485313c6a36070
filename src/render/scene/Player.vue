<script setup lang="ts">
import { Hero } from '../hero'
import { useEvents, useLayer, useStudio } from './studio'

const { sight, particles } = useStudio().director
const hero = new Hero(sight, particles)

useLayer((pen) => hero.draw(pen))
useEvents((event) => hero.react(event))
</script>

<template>
  <slot />
</template>
