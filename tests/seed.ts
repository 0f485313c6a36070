import fc from 'fast-check'

// Every property test tries the same cases on every run. Set SEED to try others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) })
