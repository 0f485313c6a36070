<script setup lang="ts">
import { setOffFireworks } from '../fireworks'
import { flag } from '../mechanics/flag'
import Mechanic from './Mechanic.vue'
import { useEvents, useStudio } from './studio'

const { sight, particles } = useStudio().director

useEvents(({ type }) => {
  if (type === 'won') setOffFireworks(particles, sight.view)
})
</script>

<template>
  <Mechanic :drawing="flag" />
</template>
