import { expect, test } from '@jest/globals';
import { shareLinks } from './share-links';

test('a title cannot add parameters to a link', () => {
  const title = 'Capes &bcc=x@example.org #épées';
  const url = 'https://example.org/events/1';
  const pitch = `Découvrez cet événement\u00a0: ${title}`;
  const { facebook, twitter, mail } = shareLinks(title, url);
  const parametersOf = (link: string) => Object.fromEntries(new URL(link).searchParams);

  expect(parametersOf(facebook)).toEqual({ u: url });
  expect(parametersOf(twitter)).toEqual({ url, text: pitch });
  expect(parametersOf(mail)).toEqual({
    subject: `Événement\u00a0: ${title}`,
    body: `${pitch}\r\n\r\n${url}`,
  });
});
