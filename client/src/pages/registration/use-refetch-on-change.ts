import { useApolloClient } from '@apollo/client/react';
import { useEffect, useRef } from 'react';
import { refreshScreen } from '../../shared/api/refresh-screen';

/** Refetches what is on screen each time the value changes. Each query shows its own failure. */
export function useRefetchOnChange(value: string): void {
  const client = useApolloClient();
  const shown = useRef(value);
  useEffect(() => {
    if (shown.current === value) return;
    shown.current = value;
    void refreshScreen(client);
  }, [client, value]);
}
