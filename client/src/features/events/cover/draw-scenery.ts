import { pick, seededRandom, type Random } from './random';
import { SKYLINES, type Skyline } from './skylines';

export const WIDTH = 1200;
export const HEIGHT = 420;

type Hues = [sky: number, glow: number];

const DUSKS: [Hues, ...Hues[]] = [
  [228, 18],
  [262, 335],
  [196, 160],
  [345, 28],
  [170, 40],
  [215, 195],
  [285, 22],
  [242, 6],
];

type Disc = Record<'cx' | 'cy' | 'r', number>;

export interface Scenery {
  sky: string;
  glow: string;
  moon: Disc;
  stars: Disc[];
  /** Painted flats, from the back of the stage to the front. */
  flats: { d: string; fill: string }[];
}

function drawFlat(skyline: Skyline, random: Random, horizon: number): string {
  let x = random(-120, 0);
  let outline = `M${x} ${HEIGHT}V${horizon}`;
  while (x < WIDTH) {
    const { width, path } = skyline(random);
    x += width;
    outline += path;
  }
  return `${outline}V${HEIGHT}Z`;
}

/** A stage set at dusk, always the same for one seed. */
export function drawScenery(seed: string): Scenery {
  const random = seededRandom(seed);
  const [skyHue, glowHue] = pick(random, DUSKS);
  const skyline = pick(random, SKYLINES);
  return {
    sky: `hsl(${skyHue} 48% 17%)`,
    glow: `hsl(${glowHue} 62% 56%)`,
    moon: { cx: random(640, 790), cy: random(85, 130), r: random(26, 46) },
    stars: Array.from({ length: 45 }, () => ({
      cx: random(0, WIDTH),
      cy: random(0, 190),
      r: random(0.6, 1.8),
    })),
    flats: [0, 1, 2].map((depth) => ({
      d: drawFlat(skyline, random, 275 + depth * 55),
      fill: `hsl(${skyHue} ${28 + depth * 6}% ${30 - depth * 10}%)`,
    })),
  };
}
