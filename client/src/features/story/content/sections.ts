import type { StorySection } from '../../../shared/api/schema.generated';

export const SECTION_LABELS: Record<StorySection, string> = {
  UNIVERSE: 'Univers',
  CHARACTERS: 'Personnages',
  SCENARIO: 'Scénario',
  ORGANIZATION: 'Organisation',
  COMMUNICATIONS: 'Communications',
};

/** Relative to the event's page. */
export function sectionAddress(section: StorySection | 'COMPLETENESS'): string {
  return `?tab=ultimate-ai&section=${section.toLowerCase()}`;
}

export function canGenerate(
  section: StorySection,
  viewerCan: { writeStory: boolean; sendMessages: boolean },
): boolean {
  return viewerCan.writeStory && (section !== 'COMMUNICATIONS' || viewerCan.sendMessages);
}
