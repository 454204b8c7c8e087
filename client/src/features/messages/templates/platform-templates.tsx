import { Flex } from '@chakra-ui/react';
import { PenLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { ItemList } from '../../../shared/items/item-list';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Section } from '../../../shared/layout/section';
import { useComposeAddress } from '../../../shared/messages/use-compose-address';
import { TemplateCard } from '../../../shared/messages/template-card';
import { describeDelay } from '../../../shared/messages/wording';
import { usePlatformTemplatesQuery, type PlatformTemplateCardFragment } from './platform-templates.generated';

const TITLE = 'Modèles de la plateforme';

interface Props {
  eventId: string | null;
  canUse: boolean;
  actions?: ReactNode;
  /** What else can be done with one. */
  children: (template: PlatformTemplateCardFragment) => ReactNode;
}

export function PlatformTemplates({ eventId, canUse, actions, children }: Props): ReactNode {
  const composeAddress = useComposeAddress(eventId);
  const query = usePlatformTemplatesQuery({ variables: { eventId } });
  return (
    <Section title={TITLE} actions={actions}>
      <QueryResult query={query}>
        {({ platformTemplates }) => (
          <ItemList label={TITLE} items={platformTemplates} empty="La plateforme ne propose aucun modèle.">
            {(template) => (
              <>
                <TemplateCard
                  template={template}
                  plan={
                    template.sendBeforeDays === null
                      ? null
                      : `À envoyer ${describeDelay(template.sendBeforeDays)}.`
                  }
                  isFolded
                />
                {canUse && (
                  <Flex gap="2" justify="space-between" wrap="wrap">
                    <ButtonLink
                      to={composeAddress({ template: template.id })}
                      variant="subtle"
                      aria-label={`Utiliser ${template.title}`}
                    >
                      <PenLine />
                      Utiliser
                    </ButtonLink>
                    {children(template)}
                  </Flex>
                )}
              </>
            )}
          </ItemList>
        )}
      </QueryResult>
    </Section>
  );
}
