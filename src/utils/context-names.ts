// Names of isolated contexts that replace one another, so that a long job does not accumulate them.

const GENERATION_SEPARATOR = "\u001f";

/** Opening a tab in this context releases the other generations of `series`, each once its last tab has closed. */
export function formatContextName(series: string, generation: number): string {
  return `${series}${GENERATION_SEPARATOR}${generation}`;
}

export function isSameContextSeries(first: string, second: string): boolean {
  const seriesLength = first.lastIndexOf(GENERATION_SEPARATOR) + 1;
  return seriesLength > 0 && second.startsWith(first.slice(0, seriesLength));
}
