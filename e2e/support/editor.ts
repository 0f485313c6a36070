import { readFileSync } from 'node:fs'

/** Drives the editor in a page. */
export function editorOf(page) {
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' })
  const grid = page.getByRole('application', { name: 'Grid' })
  /** The part of the level that the grid shows, in the level's pixels. */
  const sight = () =>
    grid.locator('svg').evaluate((svg) => {
      const { x, y, width } = svg.viewBox.baseVal
      return { x, y, width }
    })
  return {
    button,
    grid,
    sight,
    settings: button(/^Level settings/),
    trail: (kind) => page.locator(`[data-trail=${kind}] .line`),
    /** The middle of a cell, in the window. */
    spot: (column, row) =>
      grid.locator('svg').evaluate(
        (svg, cell) => {
          const { x, y } = new DOMPoint(...cell.map((at) => at * 32 + 16)).matrixTransform(svg.getScreenCTM())
          return { x, y }
        },
        [column, row],
      ),
    /** Presses a button that downloads, and gives the file's name and text. */
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()])
      return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') }
    },
    /** Drops a file on the window. */
    drop: (name, text) =>
      page.evaluate(
        ([fileName, content]) => {
          const dataTransfer = new DataTransfer()
          dataTransfer.items.add(new File([content], fileName))
          document.body.dispatchEvent(
            new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
          )
        },
        [name, text],
      ),
  }
}

/** The rows of level text. */
export const rowsOf = (text) => text.split('\n').filter((line) => line && !line.includes(':'))
