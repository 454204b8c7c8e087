import type { ReactNode } from 'react';
import { Notice } from '../../shared/feedback/notice';
import { ButtonLink } from '../../shared/layout/button-link';
import { useViewer } from '../../shared/session/use-viewer';
import { SignUpForm } from './sign-up-form';

/** The form, or why no account can be made now. */
export function SignUp(): ReactNode {
  const site = useViewer()?.site;
  if (site?.maintenanceNotice) return <Notice status="info" title={site.maintenanceNotice} />;
  if (site?.isSignUpOpen !== false) return <SignUpForm />;
  return (
    <Notice status="info" title="La création de compte est fermée.">
      Sur ce site, un compte s’obtient sur invitation d’un administrateur.
      <ButtonLink to="/contact" colorPalette="accent">
        Nous écrire
      </ButtonLink>
    </Notice>
  );
}
