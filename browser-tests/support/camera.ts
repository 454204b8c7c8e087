import type { Page } from '@playwright/test';

/** Gives the page a camera that sees this PNG picture, until it is turned off. */
export function pointCameraAt(page: Page, picture: Buffer): Promise<void> {
  return page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    navigator.mediaDevices.getUserMedia = () => {
      // A scanner only reads the middle of what it sees.
      const { width, height } = image;
      const canvas = Object.assign(document.createElement('canvas'), {
        width: width * 2,
        height: height * 2,
      });
      const pen = canvas.getContext('2d')!;
      pen.fillStyle = 'white';
      const stream = canvas.captureStream();
      const timer = setInterval(() => {
        if (!stream.active) clearInterval(timer);
        pen.fillRect(0, 0, canvas.width, canvas.height);
        pen.drawImage(image, width / 2, height / 2);
      }, 200);
      return Promise.resolve(stream);
    };
  }, picture.toString('base64'));
}
