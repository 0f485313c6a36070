const NAMES: Readonly<Record<string, string>> = {
  Escape: 'Esc',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
}

/** What a key's cap says. `typed` is the character that it makes in the player's layout, where that is known. */
export function keyLabel(code: string, typed?: string): string {
  if (typed?.trim() && !code.startsWith('Numpad')) {
    const capital = typed.toUpperCase()
    // The capital of ß is SS.
    return capital.length === typed.length ? capital : typed
  }
  return (
    NAMES[code] ??
    code
      .replace(/^(Key|Digit|Arrow)/, '')
      .replace(/^(.+)(Left|Right)$/, '$2$1')
      .replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ')
      .replace('Numpad', 'Num')
  )
}
