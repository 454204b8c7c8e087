import type { SidePlot } from './plot.js';
import { COMEDY_PLOTS } from './plots-of-comedy.js';
import { ERRAND_PLOTS } from './plots-of-errands.js';
import { INQUIRY_PLOTS } from './plots-of-inquiry.js';
import { INTEREST_PLOTS } from './plots-of-interest.js';
import { POWER_PLOTS } from './plots-of-power.js';
import { TENDER_PLOTS } from './plots-of-tenderness.js';
import { HEART_PLOTS } from './plots-of-the-heart.js';
import { PAST_PLOTS } from './plots-of-the-past.js';

export const SIDE_PLOTS: SidePlot[] = [
  ...INTEREST_PLOTS,
  ...HEART_PLOTS,
  ...COMEDY_PLOTS,
  ...POWER_PLOTS,
  ...TENDER_PLOTS,
  ...INQUIRY_PLOTS,
  ...ERRAND_PLOTS,
  ...PAST_PLOTS,
];
