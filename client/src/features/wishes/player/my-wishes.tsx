import { ListOrdered, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../../shared/feedback/empty-state';
import { ofName } from '../../../shared/format/names';
import { BackLink } from '../../../shared/layout/back-link';
import { ButtonLink } from '../../../shared/layout/button-link';
import { Fact } from '../../../shared/layout/fact';
import { Page } from '../../../shared/layout/page';
import { FilterButtons } from '../../../shared/lists/filter-buttons';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import type { MyWishesFragment, WisherFragment } from './my-wishes.generated';
import { OwnWishes } from './own-wishes';

export function MyWishes({ event }: { event: MyWishesFragment }): ReactNode {
  const [params, update] = useUrlParameters();
  const own = event.myRegistration;
  const wishers = [own ?? [], event.childRegistrations].flat();
  const current = wishers.find(({ id }) => id === params.get('registration')) ?? wishers[0];
  const nameOf = (one: WisherFragment | undefined): string =>
    !one || one === own ? 'Mes vœux' : `Vœux ${ofName(one.user.firstName)}`;

  return (
    <Page
      title={nameOf(current)}
      lead={event.title}
      maxW="5xl"
      back={<BackLink to={`/events/${event.id}`}>Retour à l’événement</BackLink>}
    >
      {current ? (
        <>
          {wishers.length > 1 && (
            <FilterButtons
              label="Inscription"
              options={wishers.map((one) => ({ value: one.id, label: nameOf(one) }))}
              value={current.id}
              onChange={(registration) => update({ registration })}
            />
          )}
          <Fact icon={Lock}>
            Seule l’équipe qui distribue les rôles lit ces vœux. Les autres participants n’en voient rien.
          </Fact>
          {wishers.map(({ id, wishes }) => (
            // The others stay mounted, so that switching loses nothing that was typed.
            <div key={id} hidden={id !== current.id}>
              {wishes && <OwnWishes event={event} wishes={wishes} />}
            </div>
          ))}
        </>
      ) : (
        <EmptyState
          icon={ListOrdered}
          title="Aucune inscription"
          description="Inscrivez-vous à cet événement pour dire à l’équipe ce que vous aimeriez jouer."
        >
          <ButtonLink to={`/events/${event.id}`}>Voir l’événement</ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
