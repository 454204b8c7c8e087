import { Drama } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RoleRequestStatus } from '../../shared/api/schema.generated';
import { QueryResult } from '../../shared/feedback/query-result';
import { formatDeviceDay } from '../../shared/format/device-day';
import { Detail, Details } from '../../shared/layout/details';
import { Prose } from '../../shared/layout/prose';
import { StatusBadge, type StatusLook } from '../../shared/layout/status-badge';
import { Topic } from '../../shared/layout/topic';
import { useMyRoleRequestQuery } from './organizer-request.generated';
import { RequestForm } from './request-form';

const STATUSES: Record<RoleRequestStatus, StatusLook> = {
  PENDING: { label: 'Demande en attente', color: 'yellow' },
  APPROVED: { label: 'Demande approuvée', color: 'green' },
  REJECTED: { label: 'Demande refusée', color: 'red' },
};

export function OrganizerRequest(): ReactNode {
  return (
    <QueryResult query={useMyRoleRequestQuery()}>
      {({ myRoleRequest: request }) => (
        <Topic
          icon={Drama}
          title="Devenir organisateur"
          lead="Un administrateur lit chaque demande. Sa réponse vous parvient par e-mail."
          badge={request && <StatusBadge {...STATUSES[request.status]} />}
        >
          {request && (
            <Details>
              <Detail label={`Votre demande du ${formatDeviceDay(request.createdAt)}`}>
                <Prose text={request.justification} />
              </Detail>
              {request.reviewNotes && (
                <Detail label="Réponse de l’administration">
                  <Prose text={request.reviewNotes} />
                </Detail>
              )}
            </Details>
          )}
          {request?.status !== 'PENDING' && <RequestForm />}
        </Topic>
      )}
    </QueryResult>
  );
}
