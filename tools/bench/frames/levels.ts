/** A corridor under a wall of saws: over 200 are on an 844 × 390 screen at once. Holding right wins it. */
export function sawWall(columns: number): string {
  const row = (tile: string): string => tile.repeat(columns)
  const corridor = `..P${'.'.repeat(columns - 5)}F.`
  return [`name: Saws ${columns}`, ...Array<string>(9).fill(row('*')), row('.'), corridor, row('#')].join(
    '\n',
  )
}
