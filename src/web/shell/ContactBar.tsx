import { MessageCircle, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ContactBarData } from '../../model/views/frame.ts';
import { Link } from '../ui/Link.tsx';

/** The links of the bar at the foot of a phone's screen. They are only HTML, so they work without scripts. */
export function ContactBar({ call, whatsapp }: ContactBarData): ReactNode {
  const ways = [
    { ...call, Icon: Phone },
    { ...whatsapp, Icon: MessageCircle },
  ];
  return (
    <div data-contact-bar className="contents md:hidden">
      {ways.map(
        ({ label, link, Icon }) =>
          link && (
            <Link key={link} href={link} className="bar-button">
              <Icon size={18} className="shrink-0 text-brand" />
              {label}
            </Link>
          ),
      )}
    </div>
  );
}
