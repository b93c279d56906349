import type { ReactNode } from 'react';
import { otherLanguageOf } from '../../common/other-language.ts';
import type { WholeEnquiry } from '../../model/desk/inbox.ts';
import { Facts } from '../parts/Facts.tsx';

/** All that the visitor wrote. */
export function Letter({ enquiry }: { enquiry: WholeEnquiry }): ReactNode {
  const { subject, message, answers, email, phone, company } = enquiry;
  return (
    <article
      aria-label="The enquiry"
      className="sheet grid grid-cols-1 gap-3 px-4 pt-4 pb-2 wrap-anywhere md:px-6 md:pt-6"
    >
      {subject && (
        <h2 dir="auto" className="text-h3">
          {subject}
        </h2>
      )}
      {message && (
        <p dir="auto" className="whitespace-pre-wrap">
          {message}
        </p>
      )}
      {answers.length > 0 && (
        <dl className="grid grid-cols-1 gap-x-6 gap-y-2 md:grid-cols-2">
          {answers.map(({ name, label, value }) => (
            <div key={name}>
              <dt className="text-small text-muted">{label}</dt>
              <dd dir="auto" className="whitespace-pre-wrap">
                {value}
              </dd>
            </div>
          ))}
        </dl>
      )}
      <div className="border-rule not-first:border-t">
        <Facts
          facts={[
            ['Company', company],
            ['Email', email],
            ['Phone', phone],
            ['Language', otherLanguageOf(enquiry)],
          ]}
        />
      </div>
    </article>
  );
}
