interface Reachable {
  user: { email?: string | null };
  guardianConsent?: { email: string | null } | null;
}

/** A child has no address: their guardian reads for them. */
export function addressOf({ user, guardianConsent }: Reachable): string | null {
  return user.email ?? guardianConsent?.email ?? null;
}

/** Each address once: a family shares one. */
export function addressesOf(people: Reachable[]): string[] {
  const addresses = people.flatMap((person) => addressOf(person) ?? []);
  return [...new Map(addresses.map((address) => [address.toLowerCase(), address])).values()];
}

const escape = (address: string): string => encodeURIComponent(address).replace('%40', '@');

export const mailTo = (address: string): string => `mailto:${escape(address)}`;

// Some mail programs cut a longer link without a word.
const LONGEST_LINK = 2000;

/** Null when there are too many for a link. */
export function blindMailTo(addresses: string[]): string | null {
  const link = `mailto:?bcc=${addresses.map(escape).join(',')}`;
  return link.length > LONGEST_LINK ? null : link;
}
