import { Grid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { MESSAGES } from './destinations';
import { NavItem } from './nav-item';
import { UnreadBadge } from './unread-badge';
import { useDestinationGroups } from './use-destination-groups';

interface Props {
  /** Shows the icons alone. */
  isFolded?: boolean;
  onFollow?: () => void;
}

/** The links of the side panel, and of the menu that replaces it on a phone. */
export default function DestinationGroups({ isFolded = false, onFollow }: Props): ReactNode {
  return useDestinationGroups().map(({ title, destinations }) => (
    <Stack key={title} role="group" aria-label={title} gap="1">
      <Text
        aria-hidden
        hidden={isFolded}
        px="3"
        textStyle="xs"
        fontFamily="heading"
        letterSpacing="wider"
        color="fg.muted"
      >
        {title}
      </Text>
      <Grid templateColumns="repeat(auto-fill, minmax(min(10.25rem, 100%), 1fr))">
        {destinations.map(({ to, label, icon: Icon }) => (
          <NavItem
            key={to}
            to={to}
            title={isFolded ? label : undefined}
            justifyContent="start"
            ps="3"
            pe="1"
            gap={{ base: '2', md: '3' }}
            focusVisibleRing="inside"
            onClick={onFollow}
          >
            <Icon />
            <Text as="span" srOnly={isFolded}>
              {label}
            </Text>
            {to === MESSAGES.to && (
              <UnreadBadge {...(isFolded ? { top: '0.5', right: '0' } : { right: '2' })} />
            )}
          </NavItem>
        ))}
      </Grid>
    </Stack>
  ));
}
