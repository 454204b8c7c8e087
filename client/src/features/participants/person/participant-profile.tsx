import { Box, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatPlainDate } from '../../../shared/format/plain-date';
import { Detail, Details } from '../../../shared/layout/details';
import { Prose } from '../../../shared/layout/prose';
import { LEVELS } from '../../../shared/people/levels';
import { PhoneLink } from '../../../shared/people/phone-link';
import type { ParticipantProfileFragment } from './participant-profile.generated';

const NOT_GIVEN = <Text color="fg.muted">Non renseigné</Text>;

const TWO_COLUMNS = { '& > dl': { display: 'grid', gridTemplateColumns: { md: '1fr 1fr' } } };

interface Props {
  user: ParticipantProfileFragment;
  /** Without one, there is only what the team entered. */
  hasAccount: boolean;
  withHealth: boolean;
}

export function ParticipantProfile({ user, hasAccount, withHealth }: Props): ReactNode {
  return (
    <Box css={TWO_COLUMNS}>
      <Details>
        <Detail label="Adresse e-mail">{user.email ?? NOT_GIVEN}</Detail>
        <Detail label="Téléphone">{user.phone ? <PhoneLink number={user.phone} /> : NOT_GIVEN}</Detail>
        <Detail label="Date de naissance">
          {user.birthDate ? formatPlainDate(user.birthDate) : NOT_GIVEN}
        </Detail>
        {hasAccount && <OwnWords user={user} />}
        {withHealth && <Health user={user} />}
      </Details>
    </Box>
  );
}

function OwnWords({ user }: { user: ParticipantProfileFragment }): ReactNode {
  const { emergencyContactName, emergencyContactPhone } = user;
  return (
    <>
      <Detail label="Contact d’urgence">
        {emergencyContactName && <Text>{emergencyContactName}</Text>}
        {emergencyContactPhone && <PhoneLink number={emergencyContactPhone} />}
        {!emergencyContactName && !emergencyContactPhone && NOT_GIVEN}
      </Detail>
      <Detail label="Expérience">
        {user.experienceLevel ? LEVELS[user.experienceLevel].label : NOT_GIVEN}
        {user.larpExperience && <Prose text={user.larpExperience} />}
      </Detail>
      <Detail label="Droit à l’image (profil)">
        {user.photoConsentAt ? 'Accepte les photos' : 'N’a pas donné son accord'}
      </Detail>
    </>
  );
}

function Health({ user }: { user: ParticipantProfileFragment }): ReactNode {
  if (!user.healthConsentAt) {
    return <Detail label="Régime et besoins particuliers">Cette personne ne les partage pas.</Detail>;
  }
  return (
    <>
      <Detail label="Régime alimentaire">
        {user.dietaryRestrictions ? <Prose text={user.dietaryRestrictions} /> : NOT_GIVEN}
      </Detail>
      <Detail label="Besoins particuliers">
        {user.specialNeeds ? <Prose text={user.specialNeeds} /> : NOT_GIVEN}
      </Detail>
    </>
  );
}
