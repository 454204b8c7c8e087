import type { ReactNode } from 'react';
import { MissingPermission } from '../../shared/admin/require-permission';
import { Page } from '../../shared/layout/page';
import { useMay } from '../../shared/session/use-viewer';
import { AiConsole } from './ai-console';

const TITLE = 'Administration Ultimate AI';

export default function AdminAiPage(): ReactNode {
  if (useMay()('ai.manage')) return <AiConsole title={TITLE} />;
  return (
    <Page title={TITLE} maxW="5xl">
      <MissingPermission name="ai.manage" />
    </Page>
  );
}
