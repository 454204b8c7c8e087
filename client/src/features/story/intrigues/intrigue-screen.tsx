import type { ReactNode } from 'react';
import { QueryResult } from '../../../shared/feedback/query-result';
import { Detail, Details } from '../../../shared/layout/details';
import { Redirect } from '../../../shared/url/redirect';
import { EditorHeading } from '../editor/editor-heading';
import { HistoryButton } from '../editor/history-button';
import { TextDetail } from '../editor/text-details';
import { IntrigueEditor } from './intrigue-editor';
import { IntrigueLayout } from './intrigue-layout';
import { useIntrigueScreenQuery, type IntriguePageFragment } from './intrigue-screen.generated';
import { CourseTexts, PartTexts } from './intrigue-texts';
import { INTRIGUE_TYPES } from './intrigue-values';

export function IntrigueScreen({ eventId, id }: Record<'eventId' | 'id', string>): ReactNode {
  const query = useIntrigueScreenQuery({ variables: { id } });
  return (
    <QueryResult query={query}>
      {({ intrigue }) => {
        const { event } = intrigue;
        if (event.id !== eventId) return <Redirect to={`/events/${event.id}/intrigues/${id}`} />;
        return event.viewerCan.writeStory ? (
          <IntrigueEditor intrigue={intrigue} />
        ) : (
          <Reading intrigue={intrigue} />
        );
      }}
    </QueryResult>
  );
}

function Reading({ intrigue }: { intrigue: IntriguePageFragment }): ReactNode {
  return (
    <>
      <EditorHeading title={intrigue.title} isGenerated={intrigue.isGenerated}>
        <HistoryButton eventId={intrigue.event.id} itemId={intrigue.id} />
      </EditorHeading>
      <IntrigueLayout
        forTeam={
          <Details>
            <Detail label="Type">{INTRIGUE_TYPES[intrigue.importance].label}</Detail>
            <TextDetail label="Description" text={intrigue.description} />
            <CourseTexts intrigue={intrigue} />
          </Details>
        }
        forPlayers={
          <Details>
            <PartTexts intrigue={intrigue} />
          </Details>
        }
      />
    </>
  );
}
