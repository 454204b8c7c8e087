import { Heading, Link, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { ButtonLink } from '../../shared/layout/button-link';
import { Panel } from '../../shared/layout/panel';
import { FaqList } from './faq-list';
import { useFaqQuery } from './faq.generated';

export function Faq(): ReactNode {
  const query = useFaqQuery();
  const supportEmail = query.data?.site.supportEmail;
  return (
    <>
      <QueryResult query={query}>{({ faq }) => <FaqList entries={faq} />}</QueryResult>
      <Panel alignItems="center" gap="3" textAlign="center">
        <Heading size="lg">Vous ne trouvez pas votre réponse&nbsp;?</Heading>
        <ButtonLink to="/contact">Nous contacter</ButtonLink>
        {supportEmail && (
          <Text textStyle="sm" color="fg.muted">
            ou écrivez à{' '}
            <Link href={`mailto:${supportEmail}`} variant="underline">
              {supportEmail}
            </Link>
          </Text>
        )}
      </Panel>
    </>
  );
}
