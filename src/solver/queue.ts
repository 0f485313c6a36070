/** A binary heap that gives back the item with the lowest cost. */
export class Queue<T> {
  private readonly items: T[] = []
  private readonly costs: number[] = []

  get size(): number {
    return this.items.length
  }

  push(item: T, cost: number): void {
    let index = this.items.length
    while (index > 0) {
      const parent = (index - 1) >> 1
      if (this.costAt(parent) <= cost) break
      this.place(index, this.items[parent] as T, this.costAt(parent))
      index = parent
    }
    this.place(index, item, cost)
  }

  pop(): T | undefined {
    const [first] = this.items
    const item = this.items.pop() as T
    const cost = this.costs.pop() as number
    if (this.size === 0) return first
    let index = 0
    for (;;) {
      const left = 2 * index + 1
      const child = this.costAt(left + 1) < this.costAt(left) ? left + 1 : left
      if (this.costAt(child) >= cost) break
      this.place(index, this.items[child] as T, this.costAt(child))
      index = child
    }
    this.place(index, item, cost)
    return first
  }

  private costAt(index: number): number {
    return index < this.costs.length ? (this.costs[index] as number) : Infinity
  }

  private place(index: number, item: T, cost: number): void {
    this.items[index] = item
    this.costs[index] = cost
  }
}
