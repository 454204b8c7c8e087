import { Flex, Heading, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useAction } from '../../../../shared/api/use-action';
import { DialogButton } from '../../../../shared/dialogs/dialog-button';
import { FailureNotice } from '../../../../shared/feedback/notice';
import { toast } from '../../../../shared/feedback/toasts';
import { count } from '../../../../shared/format/text';
import { Panel } from '../../../../shared/layout/panel';
import { StatusBadge } from '../../../../shared/layout/status-badge';
import { joinFacts } from '../../format';
import { AiHealthDocument } from '../health.generated';
import { Switch } from '../switch';
import { RestoreButton } from './restore-button';
import { TemplateDialog } from './template-dialog';
import { useUpdatePromptTemplateMutation, type TemplateCardFragment } from './templates.generated';

export function TemplateCard({ template }: { template: TemplateCardFragment }): ReactNode {
  const { id, title, isActive, isPublic, isDefault, variables, estimatedTokens, unit } = template;
  const [update] = useUpdatePromptTemplateMutation({ refetchQueries: [AiHealthDocument] });
  const toggle = useAction(async () => {
    await update({ variables: { id, input: { isActive: !isActive } } });
    toast(isActive ? 'Template désactivé' : 'Template activé');
  });

  return (
    <Panel as="article" aria-label={title} gap="2">
      <Heading as="h3" size="md">
        {title}
      </Heading>
      <Flex gap="1.5" wrap="wrap">
        <StatusBadge label={isActive ? 'Actif' : 'Inactif'} color={isActive ? 'green' : 'red'} />
        <StatusBadge label={isPublic ? 'Public' : 'Secret'} color={isPublic ? 'gray' : 'purple'} />
        <StatusBadge label={isDefault ? 'Par défaut' : 'Modifié'} color={isDefault ? 'gray' : 'blue'} />
      </Flex>
      <Text textStyle="sm" color="fg.muted">
        {joinFacts(count(variables.length, 'variable'), `${count(estimatedTokens, 'token')} par ${unit}`)}
      </Text>
      <FailureNotice failure={toggle.failure} />
      <Flex gap="2" mt="auto" align="center" justify="space-between" wrap="wrap">
        <Switch checked={isActive} aria-label={`Activer\u00a0: ${title}`} onChange={toggle.run}>
          Activer
        </Switch>
        <Flex gap="1">
          {!isDefault && <RestoreButton template={template} />}
          <DialogButton
            variant="outline"
            px="3"
            aria-label={`Modifier\u00a0: ${title}`}
            dialog={(close) => <TemplateDialog template={template} onClose={close} />}
          >
            Modifier
          </DialogButton>
        </Flex>
      </Flex>
    </Panel>
  );
}
