import { CONTEMPORARY } from './contemporary.js';
import { FANTASY } from './fantasy.js';
import type { Genre } from './genre.js';
import { GOTHIC } from './gothic.js';
import { PIRATES } from './pirates.js';
import { SCIENCE_FICTION } from './science-fiction.js';
import { TWENTIES } from './twenties.js';
import { WASTELAND } from './wasteland.js';
import { WESTERN } from './western.js';

export const GENRES: Genre[] = [
  FANTASY,
  TWENTIES,
  SCIENCE_FICTION,
  WASTELAND,
  WESTERN,
  PIRATES,
  GOTHIC,
  CONTEMPORARY,
];
