import { ChakraProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { Toasts } from '../shared/feedback/toasts';
import { system } from '../shared/theme/system';
import { CrashBoundary } from './crash-boundary';
import { AppRoutes } from './routes';
import { SessionGate } from './session-gate';

export function App(): ReactNode {
  return (
    <ChakraProvider value={system}>
      <CrashBoundary>
        {/* Search boxes are bound to the URL, and a controlled field cannot wait for a transition. */}
        <BrowserRouter useTransitions={false}>
          <SessionGate>
            <AppRoutes />
          </SessionGate>
        </BrowserRouter>
      </CrashBoundary>
      <Toasts />
    </ChakraProvider>
  );
}
