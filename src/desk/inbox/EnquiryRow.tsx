import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { otherLanguageOf } from '../../common/other-language.ts';
import type { EnquiryLine } from '../../model/desk/inbox.ts';
import { counted, senderOf, whenOf } from '../words.ts';
import { Standing } from './Standing.tsx';

interface RowProps {
  enquiry: EnquiryLine;
  /** The inbox's query, for the way back. */
  search?: string;
  /** While several are being chosen, a tap ticks the row and does not open it. */
  pick?: { isPicked: boolean; toggle(): void };
}

export function EnquiryRow({ enquiry, search, pick }: RowProps): ReactNode {
  const { id, company, subject, excerpt, receivedAt, utmCampaign, notes, status } = enquiry;
  const sender = (
    <>
      <bdi className={status === 'new' ? 'font-semibold' : 'font-medium'}>{senderOf(enquiry)}</bdi>
      {company && (
        <span className="text-small text-muted">
          {' · '}
          <bdi>{company}</bdi>
        </span>
      )}
    </>
  );

  return (
    <li className={clsx('relative flex gap-3 py-3 hover:bg-wash lg:px-3', pick?.isPicked && 'bg-wash')}>
      {pick && (
        <input
          id={id}
          type="checkbox"
          className="tick-box relative z-2"
          checked={pick.isPicked}
          onChange={pick.toggle}
        />
      )}
      <div className="grid min-w-0 grow grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-3 gap-y-1 text-card">
        {pick ? (
          <label htmlFor={id} className="cover cursor-pointer truncate">
            {sender}
          </label>
        ) : (
          <Link to={`/enquiries/${id}`} state={{ search }} className="cover truncate">
            {sender}
          </Link>
        )}
        <time dateTime={new Date(receivedAt).toISOString()} className="note text-muted">
          {whenOf(receivedAt)}
        </time>
        <p className="col-span-2 line-clamp-2 text-small wrap-anywhere text-muted">
          {subject && <bdi className="text-ink">{subject}</bdi>}
          {subject && excerpt && ' – '}
          <bdi>{excerpt}</bdi>
        </p>
        <p className="col-span-2 flex flex-wrap items-center gap-x-2 gap-y-1">
          <Standing {...enquiry} />
          <span className="min-w-0 truncate pt-0.5 text-[0.875rem] text-muted">
            {[notes > 0 && counted(notes, 'note'), otherLanguageOf(enquiry), utmCampaign]
              .filter(Boolean)
              .join(' · ')}
          </span>
        </p>
      </div>
    </li>
  );
}
