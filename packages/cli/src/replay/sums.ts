export const sum = <Item>(items: readonly Item[], figure: (item: Item) => number): number =>
  items.reduce((total, item) => total + figure(item), 0)

export const ratio = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole)

export const highest = (figures: readonly number[]): number => figures.reduce((a, b) => Math.max(a, b), 0)

export function median(figures: readonly number[]): number {
  const sorted = figures.toSorted((a, b) => a - b)
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2
}
