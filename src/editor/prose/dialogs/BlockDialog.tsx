import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { propValues } from '../../../patch/blocks/props.ts';
import { scanPage } from '../../../patch/blocks/scan.ts';
import { ValuesForm } from '../../forms/ValuesForm.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { useSession, type Mark, type Reveal } from '../../session.ts';
import { propsInOriginal } from '../../translation/counterpart.ts';
import { useText } from '../../use-text.ts';
import { blockFrom, inWords } from '../page.ts';
import { follow, rangeOf } from '../spot.ts';

interface BlockDialogProps {
  /** Where the block starts when the dialog opens. */
  at: number;
  marks: Mark[];
  reveal?: Reveal;
  onClose(): void;
}

/** The form of one block's props. It follows the block through other changes, and closes if the block goes. */
export function BlockDialog({ at, marks, reveal, onClose }: BlockDialogProps): ReactNode {
  const { view, definitions, original } = useSession();
  const text = useText();
  const [spot] = useState(Symbol);
  const [name] = useState(() => blockFrom(view.state, at)?.name);
  useEffect(() => {
    view.dispatch({ effects: follow.of({ spot, range: { from: at, to: at + 1 } }) });
    return () => view.dispatch({ effects: follow.of({ spot }) });
  }, [view, spot, at]);

  const start = useCallback(() => rangeOf(view.state, spot)?.from ?? at, [view, spot, at]);
  const read = useCallback(
    (text: string) => {
      const block = scanPage(text).all.find((each) => each.from === start() && each.name === name);
      return block && propValues(text, block);
    },
    [start, name],
  );

  const block = blockFrom(view.state, start());
  const definition = definitions.blocks.find((each) => each.name === name);
  const isGone = block?.name !== name || !definition;
  useEffect(() => {
    if (isGone) onClose();
  }, [isGone, onClose]);
  if (isGone || !block) return null;

  const own = marks.filter(({ offset }) => block.open.from <= offset && offset < block.open.to);
  const hasProps =
    Object.keys(definition.props.properties ?? {}).length + block.open.props.length + own.length > 0;
  return (
    <Dialog title={inWords(block.name)} isBeside onClose={onClose}>
      <p className="text-small text-muted">{definition.description}</p>
      {hasProps ? (
        <ValuesForm
          schema={definition.props}
          read={read}
          original={original && propsInOriginal(text, block, original.text)}
          marks={own}
          reveal={reveal}
        />
      ) : (
        <p className="text-card">This block has nothing to set.</p>
      )}
      <button type="button" className="button justify-self-start" onClick={onClose}>
        Done
      </button>
    </Dialog>
  );
}
