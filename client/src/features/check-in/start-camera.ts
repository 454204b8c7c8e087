import { oncePerShowing } from './once-per-showing';

/** Reads QR codes from the rear camera, shown in `video`. Gives the function that turns it off. */
export async function startCamera(
  video: HTMLVideoElement,
  onCode: (code: string) => void,
): Promise<() => void> {
  const { default: QrScanner } = await import('qr-scanner');
  // Opened here, because the scanner reports every failure as a missing camera.
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: 'environment', width: { ideal: 1280 } },
  });
  const release = (): void => stream.getTracks().forEach((track) => track.stop());
  // Turned off while the browser was asking for permission.
  if (!video.isConnected) return release;

  video.srcObject = stream;
  const see = oncePerShowing(onCode);
  const scanner = new QrScanner(video, ({ data }) => see(data), { maxScansPerSecond: 8 });
  try {
    await scanner.start();
  } catch (error) {
    release();
    scanner.destroy();
    throw error;
  }
  return () => scanner.destroy();
}

export function explainCameraFailure(error: unknown): string {
  if (!window.isSecureContext) return 'Le navigateur n’ouvre la caméra que sur un site en https.';
  switch (error instanceof DOMException && error.name) {
    case 'NotAllowedError':
      return 'L’accès à la caméra est refusé. Autorisez-le dans les réglages du navigateur.';
    case 'NotFoundError':
      return 'Cet appareil n’a pas de caméra.';
    case 'NotReadableError':
      return 'La caméra est occupée par une autre application.';
    default:
      return 'La caméra n’a pas pu démarrer.';
  }
}
