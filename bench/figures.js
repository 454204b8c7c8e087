/** @type {(milliseconds?: number) => string} */
export const seconds = (milliseconds = NaN) => `${(milliseconds / 1000).toFixed(2)} s`;

/** @type {(numbers: number[]) => number} */
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? NaN;
