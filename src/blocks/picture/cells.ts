import type { CSSProperties } from 'react';

export const cellsOf = (row: string): string[] => row.split('|').map((cell) => cell.trim());

/** Its turn in the home picture's animation. */
export const lineNumber = (index: number): CSSProperties => ({ '--line': index }) as CSSProperties;
