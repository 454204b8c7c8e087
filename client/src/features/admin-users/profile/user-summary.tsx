import { Heading, SimpleGrid, Stack } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { TextLink } from '../../../shared/admin/text-link';
import { USER_KINDS } from '../../../shared/admin/wording';
import { Notice } from '../../../shared/feedback/notice';
import { formatDeviceDay } from '../../../shared/format/device-day';
import { formatPlainDate } from '../../../shared/format/plain-date';
import { capitalize } from '../../../shared/format/text';
import { Detail } from '../../../shared/layout/details';
import { Panel } from '../../../shared/layout/panel';
import { Prose } from '../../../shared/layout/prose';
import { PhoneLink } from '../../../shared/people/phone-link';
import { LastActivity, RoleBadges, UserStatusBadge } from '../user-facts';
import { AccountActions } from './account-actions';
import { LABELS } from './edit-values';
import { NoActionNotice } from './no-action-notice';
import type { UserProfileFragment } from './profile.generated';

interface Props {
  person: UserProfileFragment;
}

function Facts({
  title,
  columns,
  children,
}: {
  title: string;
  columns: number;
  children: ReactNode;
}): ReactNode {
  const headingId = useId();
  return (
    <Panel as="section" aria-labelledby={headingId}>
      <Heading id={headingId} size="lg">
        {title}
      </Heading>
      <SimpleGrid as="dl" columns={{ base: columns, sm: 2 }} gap="4" overflowWrap="anywhere">
        {children}
      </SimpleGrid>
    </Panel>
  );
}

function Contact({ person: { user, guardian } }: Props): ReactNode {
  return (
    <Facts title="Coordonnées" columns={1}>
      <Detail label="E-mail">{user.email ?? 'Sans adresse'}</Detail>
      {guardian && (
        <Detail label="Responsable légal">
          <TextLink to={`/admin/users/${guardian.id}`}>{guardian.displayName}</TextLink>
        </Detail>
      )}
      <Detail label={LABELS.phone}>{user.phone ? <PhoneLink number={user.phone} /> : '—'}</Detail>
      <Detail label={LABELS.birthDate}>{user.birthDate ? formatPlainDate(user.birthDate) : '—'}</Detail>
      {user.username && <Detail label={LABELS.username}>{user.username}</Detail>}
      {user.address && (
        <Detail label={LABELS.address}>
          <Prose text={user.address} />
        </Detail>
      )}
      {user.bio && (
        <Detail label={LABELS.bio}>
          <Prose text={user.bio} />
        </Detail>
      )}
    </Facts>
  );
}

function Account({ person }: Props): ReactNode {
  return (
    <Facts title="Compte" columns={2}>
      <Detail label="Statut">
        <UserStatusBadge person={person} />
      </Detail>
      <Detail label="Type">{USER_KINDS[person.kind]}</Detail>
      <Detail label="Création">{capitalize(formatDeviceDay(person.createdAt))}</Detail>
      {person.kind === 'CLAIMED' && (
        <>
          <Detail label="Dernière activité">
            <LastActivity person={person} />
          </Detail>
          <Detail label="Rôles">
            <RoleBadges person={person} />
          </Detail>
          <Detail label="Sessions ouvertes">{person.sessionCount}</Detail>
          <Detail label="Double authentification">
            {person.hasSecondFactor ? 'Activée' : 'Non activée'}
          </Detail>
        </>
      )}
    </Facts>
  );
}

export function UserSummary({ person }: Props): ReactNode {
  return (
    <Stack gap="4">
      {person.status === 'SUSPENDED' && (
        <Notice status="warning" title="Ce compte est suspendu.">
          {person.suspensionReason && <Prose text={`Motif\u00a0: ${person.suspensionReason}`} />}
        </Notice>
      )}
      {person.status === 'INACTIVE' && (
        <Notice status="info" title="La personne a désactivé son compte. Elle seule peut le rouvrir." />
      )}
      {person.viewerCan.edit ? <AccountActions person={person} /> : <NoActionNotice userId={person.id} />}
      <SimpleGrid columns={{ base: 1, lg: 2 }} gap="4">
        <Contact person={person} />
        <Account person={person} />
      </SimpleGrid>
    </Stack>
  );
}
