import type { StoryComponent } from '../../../shared/api/schema.generated';
import { sectionAddress } from '../content/sections';
import { UNIVERSE_BLOCKS } from '../universe/blocks';

/** Each `editor` follows the event's address. */
export const COMPONENTS: Record<StoryComponent, { label: string; editor: string }> = {
  CONTEXT: { label: UNIVERSE_BLOCKS.context.label, editor: `${sectionAddress('UNIVERSE')}&field=context` },
  ATMOSPHERE: {
    label: UNIVERSE_BLOCKS.atmosphere.label,
    editor: `${sectionAddress('UNIVERSE')}&field=atmosphere`,
  },
  WORLDBUILDING: {
    label: UNIVERSE_BLOCKS.worldbuilding.label,
    editor: `${sectionAddress('UNIVERSE')}&field=worldbuilding`,
  },
  MAIN_CHARACTERS: { label: 'Personnages principaux', editor: '/characters?tab=characters&new=1' },
  RELATIONSHIPS: { label: 'Relations', editor: '/characters?tab=relationships&new=1' },
  MAIN_INTRIGUE: { label: 'Intrigue principale', editor: '/characters?tab=intrigues&new=1' },
  KEY_EVENTS: { label: 'Événements clés', editor: `${sectionAddress('SCENARIO')}&add=KEY_EVENT` },
  TIMELINE: { label: 'Timeline', editor: `${sectionAddress('ORGANIZATION')}&add=PHASE` },
  PLACES: { label: 'Lieux importants', editor: `${sectionAddress('ORGANIZATION')}&add=PLACE` },
  TEMPLATES: { label: 'Modèles de message', editor: `${sectionAddress('COMMUNICATIONS')}&add=TEMPLATE` },
};
