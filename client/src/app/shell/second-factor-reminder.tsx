import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { Notice } from '../../shared/feedback/notice';
import { ButtonLink } from '../../shared/layout/button-link';
import { useSecondFactorReminderQuery } from './second-factor-reminder.generated';

/** Tells an admin why they have only a player's rights. */
export function SecondFactorReminder(): ReactNode {
  const account = useSecondFactorReminderQuery().data?.account;
  // The settings page says so itself.
  const isOnSettings = useMatch('/user/settings') !== null;
  if (isOnSettings || !account?.needsSecondFactor || account.hasSecondFactor) return null;
  return (
    <Box as="aside" aria-label="Sécurité du compte" p="4" pb="0" _print={{ display: 'none' }}>
      <Notice status="warning" title="Vos droits d’administration sont suspendus.">
        Ce site exige la double authentification pour ses administrateurs.
        <ButtonLink to="/user/settings?tab=security" colorPalette="accent">
          Ouvrir les paramètres de sécurité
        </ButtonLink>
      </Notice>
    </Box>
  );
}
