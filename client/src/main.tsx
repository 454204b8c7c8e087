import { startTransition, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { followSession } from './shared/offline/follow-session';
import { userIdOf } from './shared/session/create-session';
import { session } from './shared/session/session';
import { replaceSplash } from './shared/splash';
import { startColorMode } from './shared/theme/color-mode';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');

startColorMode();
followSession();
replaceSplash(root, () => userIdOf(session.getState()) !== null);

// Not in the task that loads the script, and then in slices: in between, the browser paints and answers.
setTimeout(() => {
  void session.restore();
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
});
