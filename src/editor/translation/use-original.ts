import { useQuery } from '@tanstack/react-query';
import type { OpenedFile, Original } from '../../model/editor/files.ts';
import { read } from '../api.ts';

/** A translation's original, which is read again whenever the check finds another version of it. */
export function useOriginal(
  { file, original }: OpenedFile,
  version: string | undefined,
): Original | undefined {
  const { data } = useQuery({
    queryKey: ['original', file, version],
    queryFn: () => read<Original>('original', { file }),
    enabled: Boolean(original && version),
    placeholderData: (last) => last,
    gcTime: 0,
  });
  return data ?? original;
}
