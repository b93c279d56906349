import type { ReactNode } from 'react';
import { Band } from '../../web/ui/Band.tsx';
import { HeadingLevel } from '../../web/ui/heading-level.tsx';
import type { DescribedBlock, Family } from '../reference/families.ts';
import { CopyButton } from './CopyButton.island.tsx';

export type SpecimenProps = Family & { drawn: ReactNode };

function Options({ name, props }: DescribedBlock): ReactNode {
  if (props.length === 0) return null;
  return (
    <details>
      <summary className="link">Options of {name}</summary>
      <dl className="text-small">
        {props.map(({ name, takes, whenLeftOut, description }) => (
          <div key={name} className="border-b border-rule py-2">
            <dt className="note text-muted">
              <b className="text-ink">{name}</b> {takes}
              {whenLeftOut && ` · ${whenLeftOut === 'Required' ? 'required' : `default ${whenLeftOut}`}`}
            </dt>
            <dd>{description}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** One block, drawn beside the text that makes it. */
export function Specimen({ drawn, ...family }: SpecimenProps): ReactNode {
  const { name, description, usage, example, size, props, parts } = family;
  const isListing = props.length + parts.length === 0;
  return (
    <>
      <Band id={name} className="specimen">
        <div
          className="specimen-grid"
          data-wide={size === 'band' || size === 'shell' || isListing ? '' : undefined}
        >
          <div className="specimen-notes">
            <h2 className="text-h3">{name}</h2>
            <p className="text-muted">
              {description} {usage}
            </p>
            <pre className="md">{example}</pre>
            <CopyButton name={name} text={example} />
            {[family, ...parts].map((block) => (
              <Options key={block.name} {...block} />
            ))}
          </div>
          {(size === 'block' || size === 'inline') && (
            <div className="flow">
              <HeadingLevel value={3}>{drawn}</HeadingLevel>
            </div>
          )}
        </div>
      </Band>
      {size === 'band' && drawn}
    </>
  );
}
