import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { QueryResult } from '../../shared/feedback/query-result';
import { untilChangesDeadline } from '../../shared/format/changes-deadline';
import { Panel } from '../../shared/layout/panel';
import { Section } from '../../shared/layout/section';
import { Basket } from './basket';
import { toOffers } from './offers';
import {
  useOptionChoicesQuery,
  useOptionPriceRightQuery,
  type OptionBuyerFragment,
} from './option-choices.generated';
import { OptionForm } from './option-form';

interface Props {
  registrationId: string;
  asTeam?: boolean;
}

interface View {
  asTeam: boolean;
  withPrices: boolean;
}

/** The options of one registration. Most events have none, so it takes no room while it loads. */
export function OptionChoices({ registrationId, asTeam = false }: Props): ReactNode {
  return asTeam ? (
    <TeamChoices id={registrationId} />
  ) : (
    <LoadedChoices id={registrationId} asTeam={false} withPrices />
  );
}

function TeamChoices({ id }: { id: string }): ReactNode {
  const { data } = useOptionPriceRightQuery({ variables: { id } });
  return (
    <LoadedChoices id={id} asTeam withPrices={data?.registration?.event?.viewerCan.manageMoney ?? false} />
  );
}

function LoadedChoices({ id, asTeam, withPrices }: View & { id: string }): ReactNode {
  const query = useOptionChoicesQuery({ variables: { id, withPrices } });
  if (!query.data && !query.previousData && !query.error) return null;
  return (
    <QueryResult query={query}>
      {({ registration }) =>
        registration && (
          <Choices
            key={registration.id}
            registration={registration}
            asTeam={asTeam}
            withPrices={withPrices}
          />
        )
      }
    </QueryResult>
  );
}

function Choices({
  registration,
  asTeam,
  withPrices,
}: View & { registration: OptionBuyerFragment }): ReactNode {
  const { id, status, viewerCan } = registration;
  const offers = toOffers(registration);
  const isWaiting = !viewerCan.chooseOptions && (status === 'PENDING' || status === 'WAITING_LIST');
  const shown = viewerCan.chooseOptions || isWaiting ? offers : offers.filter(({ held }) => held > 0);
  if (shown.length === 0) return null;
  return (
    <Section title="Options">
      <Panel>
        <Text textStyle="sm" color="fg.muted" _empty={{ display: 'none' }}>
          {isWaiting
            ? 'Les options se choisissent une fois la place confirmée.'
            : !asTeam && describeChanges(registration)}
        </Text>
        {viewerCan.chooseOptions ? (
          <OptionForm registrationId={id} offers={shown} withPrices={withPrices} />
        ) : (
          <Basket offers={shown} withTotal={withPrices && !isWaiting} />
        )}
      </Panel>
    </Section>
  );
}

function describeChanges({ viewerCan, event }: OptionBuyerFragment): string {
  return event && viewerCan.chooseOptions
    ? `Vous pouvez modifier ces choix ${untilChangesDeadline(event)}.`
    : 'Ces choix ne sont plus modifiables. Pour une correction, écrivez à l’équipe.';
}
