export interface Summary {
  readonly median: number;
  readonly mean: number;
  readonly p99: number;
  readonly samples: number;
}

/**
 * workerd's clock ticks in whole milliseconds. A whole number then stands for the interval around it, and the median
 * is placed within that interval, as for any grouped data.
 */
export function median(samples: readonly number[]): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = sorted[Math.floor(sorted.length / 2)] ?? NaN;
  if (!sorted.every(Number.isInteger)) return middle;
  const below = sorted.indexOf(middle);
  return middle - 0.5 + (sorted.length / 2 - below) / (sorted.lastIndexOf(middle) - below + 1);
}

export function summarise(samples: readonly number[]): Summary {
  const p99 = samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * 0.99) - 1] ?? NaN;
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  return { median: median(samples), mean, p99, samples: samples.length };
}

export const figure = (value: number): string =>
  value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 10 ? 3 : 2);
