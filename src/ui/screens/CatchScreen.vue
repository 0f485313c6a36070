<script setup lang="ts">
import { catchRun } from '../../play/catchRun'
import PlayView from '../play/PlayView.vue'
import { goBack } from '../routes'

const run = catchRun(Math.floor(Math.random() * 2 ** 32))
</script>

<template>
  <PlayView :run exit-label="Leave" @exit="goBack('/')" />
</template>
