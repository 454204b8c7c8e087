import type { ReactNode } from 'react';

export default function LegalPage(_: { text: 'legalNotice' | 'privacyPolicy' }): ReactNode {
  return null;
}
