import type { Random } from './random';

/** One piece of a horizon: its width, and an SVG path that ends at the height where it began. */
export type Skyline = (random: Random) => { width: number; path: string };

const peaks: Skyline = (random) => {
  const [rise, fall, height] = [random(60, 150), random(60, 150), random(35, 115)];
  return {
    width: rise + fall,
    path: `l${rise} ${-height}l${fall * 0.4} ${height * 0.55}l${fall * 0.6} ${height * 0.45}`,
  };
};

const forest: Skyline = (random) => {
  const [bough, gap] = [random(9, 19), random(0, 14)];
  const up = `l${bough} ${-bough * 1.9}h${-bough / 2}`.repeat(2);
  const down = `h${-bough / 2}l${bough} ${bough * 1.9}`.repeat(2);
  return {
    width: bough * 4 + gap,
    path: `${up}l${bough} ${-bough * 2.4}l${bough} ${bough * 2.4}${down}h${gap}`,
  };
};

const ramparts: Skyline = (random) => {
  const [merlons, height] = [Math.round(random(3, 9)), random(25, 75)];
  const tower = `v${-height}h-6l26 -48l26 48h-6v${height}`;
  return { width: merlons * 22 + 50, path: `${'h10v-10h12v10'.repeat(merlons)}h10${tower}` };
};

const waves: Skyline = (random) => {
  const [width, height] = [random(110, 190), random(24, 52)];
  const swell = `c${width * 0.35} 0 ${width * 0.4} ${-height} ${width * 0.75} ${-height}`;
  return { width, path: `${swell}c${-width * 0.15} ${height * 0.4} 0 ${height} ${width * 0.25} ${height}` };
};

const rooftops: Skyline = (random) => {
  const [half, height, gable] = [random(18, 38), random(10, 65), random(14, 44)];
  const roof = `l${half} ${-gable}l${half / 2} ${gable / 2}v-16h7v${16 + gable / 4}l${half / 2} ${gable / 4}`;
  return { width: half * 2 + 13, path: `v${-height}${roof}v${height}h6` };
};

export const SKYLINES = [peaks, forest, ramparts, waves, rooftops] as const;
