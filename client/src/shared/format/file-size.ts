import { formatNumber } from './numbers';

const KILOBYTE = 1024;

/** `12 ko` or `1,4 Mo` */
export function formatFileSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / KILOBYTE);
  if (kilobytes < 1000) return `${kilobytes}\u00a0ko`;
  return `${formatNumber(kilobytes / KILOBYTE)}\u00a0Mo`;
}
