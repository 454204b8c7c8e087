import '@fontsource-variable/inter/wght.css';
import '@fontsource/cinzel/600.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { followSession } from './shared/offline/follow-session';
import { session } from './shared/session/session';
import { startColorMode } from './shared/theme/color-mode';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root element.');

startColorMode();
followSession();
void session.restore();

createRoot(root).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
