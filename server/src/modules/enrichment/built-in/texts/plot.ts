import type { Options } from '../../plan/step.js';
import type { Titled } from './titled.js';

/** The roles are A, B, C… in the order of `parts`. Any but the first two may be unheld: name them within [[ ]]. */
export interface SidePlot {
  titles: string[];
  styles: Options['style'][];
  isMature?: boolean;
  /** By role: words of a character's sheet that the part would contradict. */
  clashes?: RegExp[];
  truth: string;
  parts: string[];
  steps: string[];
  outcomes: string[];
  /** What the team must make for it. */
  props?: string;
}

/** A knows what became of the vanished figure, and B where the stake is. */
export interface MainPlot extends SidePlot {
  /** Key events: a first clue, then a turn. */
  scenes: [Titled, Titled];
  twist: Titled;
}
