import { expect, test } from '@jest/globals';
import { act, render } from '@testing-library/react';
import { lazy, Suspense } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import { Redirect } from './redirect';

const StillLoading = lazy(() => new Promise<never>(() => undefined));

test('redirects again when its page is reached while the target still loads', async () => {
  history.replaceState(null, '', '/closed?tab=one');
  await act(async () =>
    render(
      <BrowserRouter>
        <Suspense>
          <Routes>
            <Route path="closed" element={<Redirect to="/open" />} />
            <Route path="open" element={<StillLoading />} />
          </Routes>
        </Suspense>
      </BrowserRouter>,
    ),
  );
  expect(location.pathname).toBe('/open');

  await act(async () => {
    history.pushState(history.state, '', '/closed?tab=two');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  expect(location.pathname).toBe('/open');
});
