<template>
  <g stroke="var(--ink)" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
    <rect x="2" y="2" width="40" height="40" rx="9" fill="var(--block)" />
    <path d="M3.5 33q18 4 37 0v1q0 6.5-7 6.5h-23q-7 0-7-6.5z" fill="var(--block-deep)" stroke="none" />
    <path d="M8 13q0-5 5-5h4" fill="none" stroke="#9cc8ff" stroke-width="2.5" />
    <g stroke="none">
      <ellipse cx="17" cy="20" rx="5" ry="6.5" fill="#fff" />
      <ellipse cx="31" cy="20" rx="5" ry="6.5" fill="#fff" />
      <ellipse cx="18.5" cy="20.5" rx="2.6" ry="3.5" fill="var(--night)" />
      <ellipse cx="32.5" cy="20.5" rx="2.6" ry="3.5" fill="var(--night)" />
    </g>
    <path d="M21 30q3.5 3 7 0" fill="none" stroke="var(--night)" stroke-width="2" />
  </g>
</template>
