import { useEffect, useRef } from 'react';
import { toFailure } from '../../shared/api/failure';
import { UNCACHED } from '../../shared/api/uncached';
import { useContactFormQuery, type ContactFormQuery } from './contact-form.generated';

/** Past the three seconds for which the server finds a token too fresh. */
const MATURE_MS = 5000;

interface ContactToken {
  query: { data: ContactFormQuery | undefined; refetch: () => Promise<unknown> };
  renewIfStale: (error: unknown) => Promise<void>;
}

/** A token works once, so each mounting fetches its own. */
export function useContactToken(): ContactToken {
  const query = useContactFormQuery(UNCACHED);
  const token = query.data?.contactFormToken;
  const receivedAt = useRef(0);
  useEffect(() => {
    if (token) receivedAt.current = Date.now();
  }, [token]);

  // TRY_AGAIN means too fresh, too old or used. Replacing a fresh token would only start the wait again.
  async function renewIfStale(error: unknown): Promise<void> {
    const isStale = toFailure(error).code === 'TRY_AGAIN' && Date.now() - receivedAt.current > MATURE_MS;
    if (isStale) await query.refetch();
  }

  return { query, renewIfStale };
}
