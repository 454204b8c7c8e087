import { HEART_PLOTS } from './plots-of-the-heart.js';
import { INTEREST_PLOTS } from './plots-of-interest.js';
import type { SidePlot } from './plot.js';

export const SIDE_PLOTS: SidePlot[] = [...INTEREST_PLOTS, ...HEART_PLOTS];
