import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';

/** Whether the payment heads the page. Once there it stays, so that it does not jump away as it is settled. */
export function usePaymentFirst(isUrgent: boolean): boolean {
  const [params] = useSearchParams();
  const isCalledFor = isUrgent || params.has('payment');
  const [isFirst, setIsFirst] = useState(isCalledFor);
  if (isCalledFor && !isFirst) setIsFirst(true);
  return isFirst;
}
