const EMBEDDED = /^data:(image\/(\w+));base64,(.*)$/s;

/** A picture to upload. Its `key` is that of the placeholder that keeps its place in the text. */
export interface PastedPicture {
  key: number;
  alt: string;
  file: File;
}

let lastKey = 0;

export function toPastedPicture(file: File, alt = ''): PastedPicture {
  return { key: ++lastKey, alt, file };
}

function decode(address: string): File | undefined {
  const [, type, extension, base64] = EMBEDDED.exec(address) ?? [];
  if (!base64) return undefined;
  try {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    return new File([bytes], `image.${extension}`, { type });
  } catch {
    return undefined;
  }
}

/** Swaps the embedded pictures for placeholders. The others are only addresses, which are never fetched. */
export function takePictures(page: Document): { pictures: PastedPicture[]; linkedCount: number } {
  const images = [...page.querySelectorAll('img')];
  const pictures = images.flatMap((image) => {
    const file = decode(image.getAttribute('src') ?? '');
    if (!file) {
      image.remove();
      return [];
    }
    const picture = toPastedPicture(file, image.alt);
    const placeholder = page.createElement('span');
    placeholder.dataset.storyUpload = JSON.stringify({ key: picture.key });
    image.replaceWith(placeholder);
    return [picture];
  });
  return { pictures, linkedCount: images.length - pictures.length };
}
