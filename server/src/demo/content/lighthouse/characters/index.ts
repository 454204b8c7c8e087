import type { DemoCharacter, Key } from '../script.js';
import { ange } from './ange.js';
import { armand } from './armand.js';
import { blanche } from './blanche.js';
import { claude } from './claude.js';
import { dominique } from './dominique.js';
import { erwan } from './erwan.js';
import { favre } from './favre.js';
import { jean } from './jean.js';
import { madec } from './madec.js';
import { maryvonne } from './maryvonne.js';
import { naig } from './naig.js';
import { soizic } from './soizic.js';

/** Cast in this order, from joueur1. */
export const CHARACTERS: Record<Key, DemoCharacter> = {
  soizic,
  armand,
  blanche,
  erwan,
  maryvonne,
  jean,
  claude,
  madec,
  naig,
  favre,
  ange,
  dominique,
};
