/** A set of positive integers in one flat array. A Set of millions of them takes five times the memory. */
export class Seen {
  private slots = new Float64Array(1 << 12)
  private size = 0

  /** Adds a number, and says whether it is new. */
  add(value: number): boolean {
    const mask = this.slots.length - 1
    let slot = value & mask
    for (; this.slots[slot] !== 0; slot = (slot + 1) & mask) {
      if (this.slots[slot] === value) return false
    }
    this.slots[slot] = value
    if (++this.size * 2 > this.slots.length) this.grow()
    return true
  }

  private grow(): void {
    const old = this.slots
    this.slots = new Float64Array(old.length * 2)
    this.size = 0
    for (const value of old) if (value !== 0) this.add(value)
  }
}
