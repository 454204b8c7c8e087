import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Config } from '../../kernel/config.js';

const UNUSED_FEATURES = [
  'accelerometer',
  'display-capture',
  'geolocation',
  'gyroscope',
  'magnetometer',
  'microphone',
  'midi',
  'payment',
  'usb',
];
/** The camera is the ticket scanner's. */
const PERMISSIONS = ['camera=(self)', ...UNUSED_FEATURES.map((name) => `${name}=()`)].join(', ');

export function securityHeaders({ publicUrl }: Config): RequestHandler {
  const isHttps = publicUrl.startsWith('https:');
  const setUsualHeaders = helmet({
    strictTransportSecurity: isHttps && { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        baseUri: ["'none'"],
        connectSrc: ["'self'"],
        fontSrc: ["'self'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
        // The story's pictures are fetched with the reader's token, into blobs.
        imgSrc: ["'self'", 'data:', 'blob:'],
        manifestSrc: ["'self'"],
        scriptSrc: ["'self'"],
        // Emotion writes style elements at run time.
        styleSrc: ["'self'", "'unsafe-inline'"],
        // The ticket scanner starts its decoder from a blob.
        workerSrc: ["'self'", 'blob:'],
        ...(isHttps && { upgradeInsecureRequests: [] }),
      },
    },
  });
  return (request, response, next) => {
    response.setHeader('Permissions-Policy', PERMISSIONS);
    // A route that may be cached says so.
    response.setHeader('Cache-Control', 'no-store');
    setUsualHeaders(request, response, next);
  };
}
