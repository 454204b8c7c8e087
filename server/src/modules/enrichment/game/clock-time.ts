const DAY_MINUTES = 24 * 60;

/** A phase's start, `minute` counting from the midnight before the event's start. */
export function phaseStart(minute: number): { day: number; startTime: string } {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  return {
    day: 1 + Math.floor(minute / DAY_MINUTES),
    startTime: `${twoDigits(Math.floor(minute / 60) % 24)}:${twoDigits(minute % 60)}`,
  };
}
