import type { RequestHandler } from 'express';

export const notFound: RequestHandler = (_request, _response, next) => next({ status: 404 });
