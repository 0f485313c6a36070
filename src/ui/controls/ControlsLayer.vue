<template><span hidden /></template>
