import { Plus, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { DialogButton } from '../../shared/dialogs/dialog-button';
import { QueryResult } from '../../shared/feedback/query-result';
import { Topic } from '../../shared/layout/topic';
import { ChildDialog } from './child-dialog';
import { ChildRow } from './child-row';
import { useMyChildrenQuery } from './children.generated';

export function MyChildren(): ReactNode {
  const query = useMyChildrenQuery();
  return (
    <Topic
      icon={UsersRound}
      title="Mes enfants"
      lead="Un enfant n’a besoin ni de compte ni d’adresse e-mail&nbsp;: vous l’inscrivez depuis la page d’un événement, et vous recevez ses messages."
    >
      <QueryResult query={query}>
        {({ myChildren }) =>
          myChildren.length > 0 && (
            <ul>
              {myChildren.map((child) => (
                <ChildRow key={child.id} child={child} />
              ))}
            </ul>
          )
        }
      </QueryResult>
      <DialogButton
        variant="outline"
        alignSelf={{ md: 'start' }}
        dialog={(close) => <ChildDialog onClose={close} />}
      >
        <Plus />
        Ajouter un enfant
      </DialogButton>
    </Topic>
  );
}
