import type { ReactNode } from 'react';
import shell from 'site:shell';
import { Button } from '../../blocks/button/Button.tsx';
import { CallToAction } from '../../blocks/call-to-action/CallToAction.tsx';

/** The usual call to action, for a page without its own. */
export function Closing({ link }: { link?: string }): ReactNode {
  const { title, text, action } = shell.texts.closing;
  return (
    <CallToAction title={title} text={text}>
      <Button href={link ?? action.link} variant="solid">
        {action.label}
      </Button>
    </CallToAction>
  );
}
