/** A streamed reply spends over a hundred bytes on each word. */
const MOST_BYTES = 1024 * 1024;

export async function readCapped({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    if ((bytes += chunk.length) > MOST_BYTES) throw new Error('The reply is too large.');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
