import { CoreModel1798156800000 } from './1798156800000-core-model.js';
import { PlayerSpace1798200000000 } from './1798200000000-player-space.js';
import { EventManagement1798243200000 } from './1798243200000-event-management.js';
import { TiersAndModes1798286400000 } from './1798286400000-tiers-and-modes.js';
import { Participants1798329600000 } from './1798329600000-participants.js';
import { FactionsAndRelationships1798372800000 } from './1798372800000-factions-and-relationships.js';
import { WritingRoom1798416000000 } from './1798416000000-writing-room.js';
import { UltimateAI1798459200000 } from './1798459200000-ultimate-ai.js';
import { Communications1798502400000 } from './1798502400000-communications.js';
import { Administration1798545600000 } from './1798545600000-administration.js';
import { Casting1798588800000 } from './1798588800000-casting.js';
import { Payments1798632000000 } from './1798632000000-payments.js';
import { RunningTheGame1798675200000 } from './1798675200000-running-the-game.js';
import { Backups1798718400000 } from './1798718400000-backups.js';
import { Growth1798761600000 } from './1798761600000-growth.js';
import { CampaignDescriptions1798804800000 } from './1798804800000-campaign-descriptions.js';
import { NextPrices1798848000000 } from './1798848000000-next-prices.js';

/** In order. A released migration is never edited: add another. */
export const migrations = [
  CoreModel1798156800000,
  PlayerSpace1798200000000,
  EventManagement1798243200000,
  TiersAndModes1798286400000,
  Participants1798329600000,
  FactionsAndRelationships1798372800000,
  WritingRoom1798416000000,
  UltimateAI1798459200000,
  Communications1798502400000,
  Administration1798545600000,
  Casting1798588800000,
  Payments1798632000000,
  RunningTheGame1798675200000,
  Backups1798718400000,
  Growth1798761600000,
  CampaignDescriptions1798804800000,
  NextPrices1798848000000,
];
