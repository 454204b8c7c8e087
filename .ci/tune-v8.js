// NODE_OPTIONS refuses this flag, so each tool sets it as it starts.
import { setFlagsFromString } from 'node:v8';
import { OPTIMISE_LATER } from '../scripts/lib/v8-flags.js';

setFlagsFromString(OPTIMISE_LATER);
