import { ChakraProvider } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { Toasts } from '../shared/feedback/toasts';
import { createTheme } from '../shared/theme/system';
import { CrashBoundary } from './crash-boundary';
import { AppRoutes } from './routes/app-routes';
import { SessionGate } from './session-gate';

// A data router, because only it can hold a navigation back while a form has unsaved text.
const router = createBrowserRouter([
  {
    path: '*',
    element: (
      <CrashBoundary>
        <SessionGate>
          <AppRoutes />
        </SessionGate>
      </CrashBoundary>
    ),
  },
]);

export function App(): ReactNode {
  const [system] = useState(createTheme);
  return (
    <ChakraProvider value={system}>
      <RouterProvider router={router} useTransitions={false} />
      <Toasts />
    </ChakraProvider>
  );
}
