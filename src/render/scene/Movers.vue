<script setup lang="ts">
import { useSheet, useStudio } from './studio'

const { atlas, moving } = useStudio()

// The layers in its slot share one sheet, and so one draw call.
useSheet(atlas, (pen) => moving.send(pen))
</script>

<template>
  <Container ref="sheet"><slot /></Container>
</template>
