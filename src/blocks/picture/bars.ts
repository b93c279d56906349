import { isStarred } from '../../common/picture-text.ts';

export const percent = (share: number): number => Math.round(1000 * share) / 10;

export const barColour = (text: string): string => (isStarred(text) ? 'bg-pen' : 'bg-ink');
