import { defineBlock } from '../define.ts';

const shellPart = (description: string, example: string) =>
  defineBlock({
    description: `${description} Every page has one; placing it adds no second.`,
    size: 'shell',
    holds: 'nothing',
    props: {},
    example,
  });

export const Header = shellPart('The site header.', '<Header />');
export const Footer = shellPart('The site footer.', '<Footer />');
export const ChatWidget = shellPart('The floating chat button and its panel.', '<ChatWidget />');
