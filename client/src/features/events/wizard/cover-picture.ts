const WIDTH = 1600;
const HEIGHT = 840;

/** The picture cropped to a cover, as a `data:` address small enough to keep in a draft. */
export async function toCoverPicture(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.max(WIDTH / picture.width, HEIGHT / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser cannot draw.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  picture.close();
  return canvas.toDataURL('image/jpeg', 0.9);
}

// The Content-Security-Policy forbids fetching a `data:` address.
export function toCoverFile(picture: string): File {
  const bytes = Uint8Array.from(atob(picture.slice(picture.indexOf(',') + 1)), (byte) => byte.charCodeAt(0));
  return new File([bytes], 'couverture.jpg', { type: 'image/jpeg' });
}
