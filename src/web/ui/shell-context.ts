import { createContext, use } from 'react';
import type { ShellData } from '../../model/views/shell.ts';

export const ShellContext = createContext<ShellData | undefined>(undefined);

/** The words and settings that every page carries. */
export const useShell = (): ShellData => use(ShellContext) as ShellData;
