import type { Aim } from '../texts/aims.js';
import type { SidePlot } from '../texts/plot.js';
import type { Secret } from '../texts/secrets.js';
import type { Titled } from '../texts/titled.js';

/** Every game starts the same way: `figure` has vanished with `stake`, and `threat` draws near. */
export interface Setting {
  /** Proper names, by which a later step knows that the story is set here. */
  marks: string[];
  /** Folded words that make it the likelier of its genre. */
  keywords: string;
  titles: string[];
  site: string;
  /** « à Valbrume », « à bord de l’Aube ». */
  here: string;
  /** Starts with « le » or « la », which gives its gender. */
  figure: string;
  /** Masculine singular. */
  stake: string;
  /** Singular. */
  threat: string;
  /** What a text calls them once it has named them, in the same gender. */
  short: Partial<Record<'figure' | 'stake' | 'threat', string>>;
  /** Where and when, and why everyone has come. */
  opening: string;
  /** What the stake is, and why it matters. */
  power: string;
}

/** Its title, what it adds to a costume, and what it lets one do in the game. */
export type Trade = readonly [title: string, accessory: string, leverage: string];

export interface Camp {
  name: string;
  aim: Aim;
  description: string;
  /** What its members really want of the stake. */
  goal: string;
  trades: Trade[];
}

export const PLACE_ROLES = ['hall', 'scene', 'cache', 'nook', 'gate'] as const;
export type PlaceRole = (typeof PLACE_ROLES)[number];

export interface Genre {
  /** Folded words. One that ends with a star is a prefix. */
  keywords: string;
  settings: Setting[];
  /** Separated by commas. */
  names: { male: string; female: string; family: string };
  /** The secret society comes last. */
  camps: Camp[];
  trades: Trade[];
  /** People stand « dans » each. */
  places: Record<PlaceRole, Titled>;
  otherPlaces: Titled[];
  outfits: string[];
  origins: string[];
  /** Past events that date a secret, in six words at most. */
  eras: string[];
  secrets: Secret[];
  plots: SidePlot[];
  sums: string[];
  /** Masculine singular. */
  valuables: string[];
  /** Masculine singular: people who are spoken of and never seen. */
  extras: string[];
  /** Masculine singular: who speaks for the threat. */
  envoy: string;
  penalty: string;
  customs: string[];
  sensations: string[];
  staging: string;
  ceremony: Titled;
}
