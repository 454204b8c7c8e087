import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { toFailure, type Failure } from '../../shared/api/failure';
import { refreshScreen } from '../../shared/api/refresh-screen';
import { useCheckPaymentsMutation } from './payment.generated';

const RETURNS = ['returned', 'abandoned', 'failed'] as const;

/** How the player came back from the provider, or that they asked for the check. */
export type Occasion = (typeof RETURNS)[number] | 'asked';

export interface PaymentCheck {
  occasion: Occasion | undefined;
  isRunning: boolean;
  failure: Failure | undefined;
  run: () => void;
}

/** A provider may send the player back a little before it knows of the payment. */
const PAUSES_MS = [2000, 4000, 8000];

/** The address that the provider returns to proves nothing: the server asks the provider. */
export function usePaymentCheck(id: string): PaymentCheck {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const [checkPayments, { client }] = useCheckPaymentsMutation();
  // HelloAsso appends its own parameters, not always after an ampersand.
  const returned = RETURNS.find((way) => new URLSearchParams(search).get('payment')?.startsWith(way));
  const [request, setRequest] = useState<{ occasion: Occasion } | undefined>(
    returned && { occasion: returned },
  );
  const [answer, setAnswer] = useState<{ request: object; failure?: Failure }>();

  useEffect(() => {
    if (returned) void navigate({ search: '', hash }, { replace: true });
  }, [returned, hash, navigate]);

  useEffect(() => {
    if (!request) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isDropped = false;
    const ask = async ([pause, ...later]: number[]): Promise<void> => {
      let failure: Failure | undefined;
      try {
        const { data } = await checkPayments({ variables: { id } });
        if (pause && data?.checkPayments.payment?.hasOpenCheckout) {
          if (!isDropped) timer = setTimeout(() => void ask(later), pause);
          return;
        }
      } catch (error) {
        failure = toFailure(error);
      }
      if (isDropped) return;
      setAnswer({ request, failure });
      void refreshScreen(client);
    };
    void ask(request.occasion === 'returned' ? PAUSES_MS : []);
    return () => {
      isDropped = true;
      clearTimeout(timer);
    };
  }, [checkPayments, client, id, request]);

  useEffect(() => {
    // The Back button can restore the page as it was before the payment.
    const onShown = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) setRequest({ occasion: 'asked' });
    };
    addEventListener('pageshow', onShown);
    return () => removeEventListener('pageshow', onShown);
  }, []);

  const isRunning = request !== answer?.request;
  return {
    occasion: request?.occasion,
    isRunning,
    failure: isRunning ? undefined : answer?.failure,
    run: () => setRequest({ occasion: 'asked' }),
  };
}
