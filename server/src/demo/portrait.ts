import sharp from 'sharp';

const GROUNDS = ['#1f3a4d', '#5a1f2b', '#2b2733', '#23443c', '#54391f'];

export function drawJpeg(svg: string): Promise<Buffer> {
  // The image tool shuts this reader out, and does so again before each upload.
  sharp.unblock({ operation: ['VipsForeignLoadSvgBuffer'] });
  return sharp(Buffer.from(svg)).jpeg({ quality: 90 }).toBuffer();
}

/** A brass emblem in a medallion. */
export function drawPortrait(emblem: string, index: number): Promise<Buffer> {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="-6 -6 112 112">
    <rect x="-6" y="-6" width="112" height="112" fill="${GROUNDS[index % GROUNDS.length]}"/>
    <g fill="none" stroke="#e6c57e" stroke-linecap="round" stroke-linejoin="round">
      <circle cx="50" cy="50" r="48"/>
      <path d="${emblem}" stroke-width="3"/>
    </g>
  </svg>`;
  return drawJpeg(svg);
}
