import { defineBlock } from '../define.ts';

const shellPart = (description: string) =>
  defineBlock({
    description: `${description} Every page has one; placing it adds no second.`,
    size: 'shell',
  });

export const Header = shellPart('The site header.');
export const Footer = shellPart('The site footer.');
export const ChatWidget = shellPart('The chat button and its panel.');
