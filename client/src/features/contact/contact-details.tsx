import { Link } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { Detail, Details } from '../../shared/layout/details';
import { Panel } from '../../shared/layout/panel';
import { Prose } from '../../shared/layout/prose';
import { Section } from '../../shared/layout/section';
import { PhoneLink } from '../../shared/people/phone-link';
import { useContactDetailsQuery } from './contact-details.generated';

export function ContactDetails(): ReactNode {
  const query = useContactDetailsQuery();
  return (
    <QueryResult query={query}>
      {({ site: { supportEmail, contactPhone, postalAddress, openingHours } }) =>
        [supportEmail, contactPhone, postalAddress, openingHours].some(Boolean) && (
          <Panel>
            <Section title="Nos coordonnées">
              <Details>
                {supportEmail && (
                  <Detail label="E-mail">
                    <Link
                      href={`mailto:${supportEmail}`}
                      variant="underline"
                      minH="11"
                      my="-2.5"
                      overflowWrap="anywhere"
                    >
                      {supportEmail}
                    </Link>
                  </Detail>
                )}
                {contactPhone && (
                  <Detail label="Téléphone">
                    <PhoneLink number={contactPhone} />
                  </Detail>
                )}
                {postalAddress && (
                  <Detail label="Adresse">
                    <Prose text={postalAddress} />
                  </Detail>
                )}
                {openingHours && (
                  <Detail label="Horaires d’ouverture">
                    <Prose text={openingHours} />
                  </Detail>
                )}
              </Details>
            </Section>
          </Panel>
        )
      }
    </QueryResult>
  );
}
