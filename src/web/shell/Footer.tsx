import clsx from 'clsx';
import type { ReactNode } from 'react';
import { isWordmark } from '../../common/logo.ts';
import type { BrandData, FooterData } from '../../model/views/frame.ts';
import { SubscribeForm } from '../ui/forms/SubscribeForm.island.tsx';
import { Link } from '../ui/Link.tsx';
import { SocialLink } from '../ui/SocialLink.tsx';
import { BrandLogo } from './BrandLogo.tsx';
import { Consent } from './consent/Consent.island.tsx';
import { Copyright } from './Copyright.island.tsx';

const LINK =
  'inline-block py-1 underline-offset-4 hover:underline pointer-coarse:min-w-11 pointer-coarse:py-3';

function Signature({ name, logo, logoDark }: BrandData): ReactNode {
  const image = logoDark ?? logo;
  const hasPlate = !logoDark && logo?.ground !== 'dark';
  return (
    <p className="flex items-center gap-4 text-h3">
      {image && (
        <BrandLogo
          image={image}
          name={name}
          className={clsx('h-10 w-auto max-w-60', hasPlate && 'on-plate ml-1.5')}
        />
      )}
      {!(image && isWordmark(image)) && name}
    </p>
  );
}

function Menus({
  columns,
  invitation,
  label,
}: NonNullable<FooterData['menus']> & { label: string }): ReactNode {
  return (
    <>
      <nav id="footer-links" aria-label={label} className="grid grid-cols-1 gap-x-6 gap-y-4 sm:grid-cols-4">
        {columns.map(({ title, links }) => (
          <div key={title}>
            <h2 className="label text-muted sm:mb-3">{title}</h2>
            <ul className="flex-wrap gap-x-5 max-sm:flex max-sm:text-small">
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
      <div className="grid grid-cols-subgrid gap-y-4 border-t border-rule pt-7 md:pt-10 lg:col-span-2">
        <div className="space-y-2">
          <h2 className="text-h3">{invitation.title}</h2>
          <p className="text-muted">{invitation.text}</p>
        </div>
        <SubscribeForm source="footer" title={invitation.title} submit={invitation.submit} />
      </div>
    </>
  );
}

export function Footer(props: FooterData & { brand: BrandData }): ReactNode {
  const { brand, company, contacts, menus, legal, texts, consent, year } = props;
  return (
    <footer className="cloth border-t-[1.5px] border-dashed border-muted/60 text-card print:hidden">
      <div className="wrap grid grid-cols-1 gap-x-16 gap-y-7 pt-11 pb-4 md:gap-y-12 md:pt-16 md:pb-10 lg:grid-cols-[minmax(0,4fr)_minmax(0,8fr)] md:max-[90rem]:pb-32">
        <div
          className={clsx(
            'grid content-start gap-4',
            !menus && 'lg:col-span-2 lg:grid-cols-subgrid lg:gap-x-16',
          )}
        >
          <div className="space-y-4">
            <Signature {...brand} />
            <p className="max-w-[36ch] text-muted">{company.tagline}</p>
          </div>
          <address className="flex flex-wrap content-start gap-x-6 not-italic sm:flex-col sm:items-start">
            {contacts.map(({ text, link }) =>
              link ? (
                <Link key={text} href={link} className={LINK}>
                  {text}
                </Link>
              ) : (
                text
              ),
            )}
            <span className="w-full py-1 text-muted">{`${company.city}, ${company.country}`}</span>
          </address>
          {menus && (
            <div className="-ml-3 flex flex-wrap">
              {menus.social.map((profile) => (
                <SocialLink key={profile.link} {...profile} />
              ))}
            </div>
          )}
        </div>
        {menus && <Menus {...menus} label={texts.footerMenu} />}
        <div
          id={menus ? undefined : 'footer-links'}
          className="flex flex-wrap items-center gap-x-6 gap-y-1 border-t border-rule pt-5 text-small text-muted max-sm:*:first:w-full lg:col-span-2"
        >
          <Copyright text={texts.copyright} year={year} />
          {legal.map(({ label, link }) => (
            <Link key={label} href={link} className={LINK}>
              {label}
            </Link>
          ))}
          {consent && <Consent {...consent} className={LINK} />}
        </div>
      </div>
    </footer>
  );
}
