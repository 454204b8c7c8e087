import { drawJpeg } from './portrait.js';

// Digits are strokes, because the host may have no font.
const MARKS = [
  { x: 62, y: 56, digit: 'M-1 -1L.4 -2V2' },
  { x: 62, y: 39, digit: 'M-1.2 -1C-1 -2.6 2 -2.3 1 -.3L-1.2 2H1.3' },
  { x: 81, y: 56, digit: 'M-1.1 -1.6C1.6 -3 1.8 0 -.2 -.1C2 -.1 1.6 3 -1.2 1.6' },
  { x: 98, y: 54, digit: 'M.7 2V-2L-1.4 1H1.5' },
  { x: 138, y: 24, digit: 'M1.1 -2H-.8L-1 -.2C2 -1.2 1.8 3 -1.2 1.7' },
  { x: 34, y: 80, digit: 'M.9 -2C-2 -1.6 -1.6 2 0 2C1.8 2 1.6 -1.4 -1.1 .2' },
];

export function drawIslandMap(): Promise<Buffer> {
  const marks = MARKS.map(
    ({ x, y, digit }) =>
      `<g transform="translate(${x} ${y})"><circle r="3.8" fill="#5a1f2b" stroke="none"/><path d="${digit}" stroke="#fff" fill="none"/></g>`,
  );
  return drawJpeg(`<svg xmlns="http://www.w3.org/2000/svg" width="1120" height="700" viewBox="0 0 160 100">
    <rect width="160" height="100" fill="#c9dadd"/>
    <g fill="#efe4c8" stroke="#54391f" stroke-width=".6" stroke-linecap="round" stroke-linejoin="round">
      <path d="M26 52Q24 30 46 26Q62 14 84 24Q108 24 114 42Q122 60 104 74Q86 88 62 80Q44 82 36 70Q26 64 26 52Z"/>
      <path d="M128 24Q130 13 141 14Q151 18 148 28Q142 37 133 33Z"/>
      <path d="M50 62L42 71M105 45Q118 38 132 28" fill="none" stroke-dasharray="1 2"/>
      <path d="M40 68L46 73L30 91L24 86ZM50 47H74V65H50ZM54 32H70V47H54ZM74 49H89V63H74Z" fill="#fbf7ec"/>
      <circle cx="98" cy="54" r="9" fill="#fbf7ec"/>
      <path d="M14 26V10M11 15L14 10L17 15M122 82q3 -3 6 0t6 0t6 0M128 88q3 -3 6 0t6 0" fill="none"/>
      ${marks.join('')}
    </g>
  </svg>`);
}
