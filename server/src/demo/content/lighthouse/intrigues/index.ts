import { CRATES } from './crates.js';
import { EMPTY_COFFIN } from './empty-coffin.js';
import { FALL } from './fall.js';
import { LIGHT } from './light.js';
import { SEANCE } from './seance.js';
import { STRIKE } from './strike.js';
import { WRECK } from './wreck.js';

export const INTRIGUES = [FALL, WRECK, EMPTY_COFFIN, CRATES, STRIKE, SEANCE, LIGHT];
