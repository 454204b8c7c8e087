import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { QueryResult } from '../../shared/feedback/query-result';
import { useViewerId } from '../../shared/session/use-viewer-id';
import { Redirect } from '../../shared/url/redirect';
import { RegistrationNotFound } from './registration-not-found';
import { useRegistrationHolderQuery, useRegistrationScreenQuery } from './registration-page.generated';
import { RegistrationScreen } from './registration-screen';

export default function RegistrationPage(): ReactNode {
  const { registrationId: id = '' } = useParams();
  const viewerId = useViewerId();
  const query = useRegistrationHolderQuery({ variables: { id } });
  return (
    <QueryResult isPage query={query}>
      {({ registration, myChildren }) => {
        if (!registration) return <RegistrationNotFound />;
        const { user, event } = registration;
        const isFamily = user.id === viewerId || myChildren.some((child) => child.id === user.id);
        if (isFamily) return <FamilyRegistration id={id} />;
        if (!event) return <RegistrationNotFound />;
        return <Redirect to={`/events/${event.id}/manage/participants/${id}`} />;
      }}
    </QueryResult>
  );
}

function FamilyRegistration({ id }: { id: string }): ReactNode {
  const query = useRegistrationScreenQuery({ variables: { id } });
  return (
    <QueryResult isPage query={query}>
      {({ registration }) =>
        registration ? <RegistrationScreen registration={registration} /> : <RegistrationNotFound />
      }
    </QueryResult>
  );
}
