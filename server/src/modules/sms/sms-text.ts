import { SegmentedMessage } from 'sms-segments-calculator';

export interface SmsText {
  text: string;
  /** What the provider bills. */
  segments: number;
  isUnicode: boolean;
}

/** French typography that the SMS alphabet lacks. One such character would more than double the price. */
const STAND_INS: [RegExp, string][] = [
  [/«\s*|\s*»|[“”]/g, '"'],
  [/[’‘]/g, "'"],
  [/[\u00a0\u202f\t]/g, ' '],
  [/[–—]/g, '-'],
  [/…/g, '...'],
  [/œ/g, 'oe'],
  [/Œ/g, 'Oe'],
];

/** Accents are kept, whatever they cost. */
export function fitSms(written: string): SmsText {
  const text = STAND_INS.reduce(
    (fitted, [pattern, standIn]) => fitted.replace(pattern, standIn),
    written.normalize('NFC').replaceAll('\r', ''),
  );
  const { segmentsCount, encodingName } = new SegmentedMessage(text);
  return { text, segments: segmentsCount, isUnicode: encodingName !== 'GSM-7' };
}
