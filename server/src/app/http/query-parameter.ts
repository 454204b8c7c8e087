import type { Request } from 'express';

/** Empty when it is absent or repeated. */
export function queryParameter(request: Request, name: string): string {
  const value = request.query[name];
  return typeof value === 'string' ? value : '';
}
