import { FANTASY } from './fantasy.js';
import type { Genre } from './genre.js';

export const GENRES: Genre[] = [FANTASY];
