export function shareLinks(title: string, url: string): Record<'facebook' | 'twitter' | 'mail', string> {
  const escape = encodeURIComponent;
  const pitch = `Découvrez cet événement\u00a0: ${title}`;
  const subject = `Événement\u00a0: ${title}`;
  const body = `${pitch}\r\n\r\n${url}`;
  return {
    facebook: `https://www.facebook.com/sharer/sharer.php?u=${escape(url)}`,
    twitter: `https://twitter.com/intent/tweet?url=${escape(url)}&text=${escape(pitch)}`,
    mail: `mailto:?subject=${escape(subject)}&body=${escape(body)}`,
  };
}
