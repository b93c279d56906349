import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { otherLanguageOf } from '../../common/other-language.ts';
import type { SubscriberLine, SubscriberPage } from '../../model/desk/inbox.ts';
import { EmptyState } from '../../web/ui/EmptyState.tsx';
import { addressOf, post } from '../api.ts';
import { ConfirmButton } from '../parts/Confirm.tsx';
import { ExportLink } from '../parts/ExportLink.tsx';
import { Loaded } from '../parts/Loaded.tsx';
import { PageHeading } from '../parts/Page.tsx';
import { ShowOlder, usePages } from '../parts/pages.tsx';
import { SearchBox } from '../parts/SearchBox.tsx';
import { tell } from '../parts/tell.ts';
import { useAddress } from '../parts/use-address.ts';
import { dateOf, figure } from '../words.ts';

function Row(subscriber: SubscriberLine): ReactNode {
  const { email, subscribedAt, unsubscribedAt, page, utmCampaign } = subscriber;
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div className="min-w-0 wrap-anywhere">
        <p className="text-card font-medium">
          <bdi>{email}</bdi>
        </p>
        <p className="text-small text-muted">
          {[`Joined ${dateOf(subscribedAt)}`, page, otherLanguageOf(subscriber), utmCampaign]
            .filter(Boolean)
            .join(' · ')}
        </p>
        {unsubscribedAt && <p className="tag mt-1">Unsubscribed {dateOf(unsubscribedAt)}</p>}
      </div>
      <ConfirmButton
        label={`Remove ${email}`}
        className="icon-button -mr-2 text-muted"
        title={`Remove ${email}?`}
        text="The subscription and the record of their consent are deleted. Their enquiries stay. Remove them from your mailing tool too."
        yes="Remove"
        act={() => post('subscribers/remove', { email }).then(() => tell('Subscriber removed'))}
      >
        <Trash2 size={19} />
      </ConfirmButton>
    </li>
  );
}

export function Subscribers(): ReactNode {
  const [{ q }] = useAddress();
  const pages = usePages<SubscriberPage>('subscribers', { q });
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeading title="Subscribers">
        <ExportLink href={addressOf('subscribers/export')} />
      </PageHeading>
      <SearchBox label="Search by email address" />
      <Loaded query={pages}>
        {({ pages: loaded }) => {
          const lines = loaded.flatMap(({ subscribers }) => subscribers);
          if (lines.length === 0)
            return q ? (
              <EmptyState title="No subscriber matches" text="Try a part of the address." />
            ) : (
              <EmptyState
                title="No subscribers yet"
                text="Whoever signs up for the newsletter appears here."
              />
            );
          return (
            <>
              <p className="text-small text-muted">
                {figure(loaded[0]?.current ?? 0)} subscribed now. The export has those alone, each with a link
                to unsubscribe.
              </p>
              <ul aria-label="Subscribers" className="divide-y divide-rule border-y border-rule">
                {lines.map((line) => (
                  <Row key={line.email} {...line} />
                ))}
              </ul>
              <ShowOlder pages={pages} />
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
