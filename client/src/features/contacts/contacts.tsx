import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '../../shared/feedback/empty-state';
import { ContactList } from './contact-list';
import { FindPeople } from './find-people';

export function Contacts(): ReactNode {
  const noContact = (
    <EmptyState
      icon={Users}
      title="Aucun contact pour le moment"
      description="Cherchez quelqu’un ci-dessus et envoyez-lui une demande. Dès qu’elle est acceptée, vous pouvez vous écrire."
    />
  );
  return (
    <>
      <FindPeople />
      <ContactList state="REQUEST_RECEIVED" title="Demandes reçues" />
      <ContactList state="CONTACT" title="Contacts" empty={noContact} />
      <ContactList state="REQUEST_SENT" title="Demandes envoyées" />
      <ContactList state="BLOCKED" title="Personnes bloquées" />
    </>
  );
}
