/** A list of listeners that costs no garbage to call, since some are called on every frame. */
export class Signal<T = void> {
  private listeners: readonly ((value: T) => void)[] = []

  /** Returns a function that stops listening. */
  listen(listener: (value: T) => void): () => void {
    this.listeners = [...this.listeners, listener]
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener)
    }
  }

  send(value: T): void {
    for (const listener of this.listeners) listener(value)
  }
}
