import type { ReactNode } from 'react';
import { FaGithub, FaLinkedinIn, FaTwitter } from 'react-icons/fa6';
import { Link } from './Link.tsx';

const ICONS = { linkedin: FaLinkedinIn, twitter: FaTwitter, github: FaGithub };

export function SocialLink({
  network,
  label,
  link,
}: {
  network: keyof typeof ICONS;
  label: string;
  link: string;
}): ReactNode {
  const NetworkIcon = ICONS[network];
  return (
    <Link href={link} className="icon-button">
      <NetworkIcon aria-hidden size={19} />
      <span className="sr-only">{label}</span>
    </Link>
  );
}
