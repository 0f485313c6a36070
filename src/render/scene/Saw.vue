<script setup lang="ts">
import { saw } from '../mechanics/saw'
import Mechanic from './Mechanic.vue'
</script>

<template>
  <Mechanic :drawing="saw" />
</template>
