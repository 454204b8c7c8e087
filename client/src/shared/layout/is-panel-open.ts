import { createContext } from 'react';

/** False inside a tab that is kept mounted behind another. */
export const IsPanelOpen = createContext(true);
