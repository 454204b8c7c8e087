import { chakra } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkBreaks from 'remark-breaks';

const SAFE_ADDRESS = /^(https?:\/\/|mailto:)/i;

const components: Components = {
  // The page and its section own the first two levels.
  h1: 'h3',
  h2: 'h3',
  h3: 'h4',
  h5: 'h4',
  h6: 'h4',
  // An image would tell its host who reads the page.
  img: ({ alt }) => alt,
  a: ({ href = '', children }) =>
    SAFE_ADDRESS.test(href) ? (
      <a href={href} rel="nofollow ugc noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
};

const Typeset = chakra('div', {
  base: {
    minW: '0',
    lineHeight: '1.65',
    '& :is(p, ul, ol, blockquote, pre, hr):not(:first-child)': { mt: '0.75em' },
    '& :is(h3, h4)': { fontWeight: 'semibold' },
    '& :is(h3, h4):not(:first-child)': { mt: '1.25em' },
    '& h3': { fontFamily: 'heading', textStyle: 'lg' },
    '& ul': { listStyle: 'disc', ps: '6' },
    '& ol': { listStyle: 'decimal', ps: '6' },
    '& li::marker': { color: 'accent.fg' },
    '& em': { fontStyle: 'italic' },
    '& a': { color: 'accent.fg', textDecoration: 'underline', focusVisibleRing: 'outside' },
    '& blockquote': { ps: '4', borderStartWidth: '3px', borderColor: 'accent.border', color: 'fg.muted' },
    '& pre': { whiteSpace: 'pre-wrap' },
  },
});

/** No plugin parses HTML here, so a tag stays the text that was typed. */
export default function FormattedText({ text }: { text: string }): ReactNode {
  return (
    <Typeset>
      <ReactMarkdown remarkPlugins={[remarkBreaks]} components={components}>
        {text}
      </ReactMarkdown>
    </Typeset>
  );
}
