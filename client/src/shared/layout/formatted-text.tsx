import type { ReactNode } from 'react';
import ReactMarkdown, { type Components, type Options } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import { SAFE_ADDRESS } from './safe-address';
import { Typeset } from './typeset';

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

interface Props {
  text: string;
  /** Further syntax, and how it shows. */
  additions?: Options;
}

/** No plugin parses HTML here, so a tag stays the text that was typed. */
export default function FormattedText({ text, additions }: Props): ReactNode {
  return (
    <Typeset>
      <ReactMarkdown
        {...additions}
        remarkPlugins={[...(additions?.remarkPlugins ?? []), remarkBreaks]}
        components={{ ...components, ...additions?.components }}
      >
        {text}
      </ReactMarkdown>
    </Typeset>
  );
}
