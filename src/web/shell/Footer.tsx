import type { ReactNode } from 'react';
import { ContactLink } from '../ui/ContactLink.tsx';
import { SubscribeForm } from '../ui/forms/SubscribeForm.island.tsx';
import { Link } from '../ui/Link.tsx';
import { SocialLink } from '../ui/SocialLink.tsx';
import { Copyright } from './Copyright.island.tsx';
import type { FooterData } from '../../model/views/shell.ts';

const LINK =
  'inline-block py-1 underline-offset-4 hover:underline pointer-coarse:min-w-11 pointer-coarse:py-3';

export function Footer({ company, navigation, texts, invitation, year }: FooterData): ReactNode {
  return (
    <footer className="cloth border-t-[1.5px] border-dashed border-muted/60 text-card print:hidden">
      <div className="wrap grid grid-cols-1 gap-x-16 gap-y-12 pt-16 pb-32 lg:grid-cols-[minmax(0,4fr)_minmax(0,8fr)] min-[90rem]:pb-10">
        <div className="space-y-4">
          <p className="text-h3">{company.name}</p>
          <p className="max-w-[36ch] text-muted">{company.tagline}</p>
          <address className="grid justify-items-start not-italic">
            <ContactLink value={company.email} className={LINK} />
            <ContactLink value={company.phone} className={LINK} />
            <span className="py-1 text-muted">{`${company.city}, ${company.country}`}</span>
          </address>
          <div className="-ml-3 flex">
            {company.social.map((profile) => (
              <SocialLink key={profile.link} {...profile} />
            ))}
          </div>
        </div>
        <nav
          id="footer-links"
          aria-label={texts.footerMenu}
          className="grid grid-cols-2 gap-x-6 gap-y-9 sm:grid-cols-4"
        >
          {navigation.footer.map(({ title, links }) => (
            <div key={title}>
              <h2 className="label mb-3 text-muted">{title}</h2>
              <ul>
                {links.map(({ label, link }) => (
                  <li key={label}>
                    <Link href={link} className={LINK}>
                      {label}
                    </Link>
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
        <div className="grid grid-cols-subgrid gap-y-4 border-t border-rule pt-10 lg:col-span-2">
          <div className="space-y-2">
            <h2 className="text-h3">{invitation.title}</h2>
            <p className="text-muted">{invitation.text}</p>
          </div>
          <SubscribeForm source="footer" title={invitation.title} submit={invitation.submit} />
        </div>
        <div className="flex flex-wrap items-center gap-x-6 gap-y-1 border-t border-rule pt-5 text-small text-muted *:first:grow max-sm:*:first:w-full lg:col-span-2">
          <Copyright text={texts.copyright} year={year} />
          {navigation.legal.map(({ label, link }) => (
            <Link key={label} href={link} className={LINK}>
              {label}
            </Link>
          ))}
        </div>
      </div>
    </footer>
  );
}
