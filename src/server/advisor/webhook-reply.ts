const REPLY_FIELDS = ['output', 'response', 'message', 'reply', 'answer', 'result', 'text', 'content'];
const STREAM_TYPES = ['begin', 'item', 'end', 'error', 'keepalive'];
/** What n8n says when the workflow has not said anything. */
const STOCK_REPLY = /^Workflow (was started|executed successfully but)/;

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const asText = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value, null, 2);
const isEmpty = (value: unknown): boolean =>
  value === null ||
  (isFields(value) && Object.values(value).every((item) => isFields(item) && Object.keys(item).length === 0));

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** n8n streams one object a line, and reports a failure in a line of its own. */
function streamedReply(body: string): string | undefined {
  const events = body.split(/\s*\n\s*/).map(parseJson);
  if (
    !events.every((event): event is Fields => isFields(event) && STREAM_TYPES.includes(event.type as string))
  )
    return undefined;
  if (events.some(({ type }) => type === 'error')) throw new Error('The workflow failed while replying.');
  return events.map(({ type, content }) => (type === 'item' ? asText(content ?? '') : '')).join('');
}

function plainReply(body: string): string {
  const json = parseJson(body);
  if (json === undefined) return body;
  if (isEmpty(json)) return '';
  const [holder, names] = Array.isArray(json) ? [json[0], ['output']] : [json, REPLY_FIELDS];
  const present = isFields(holder)
    ? names.map((name) => holder[name]).filter((value) => value !== undefined && value !== null)
    : [];
  return asText(present.find((value) => value !== '') ?? present[0] ?? json);
}

/** The answer in the body of a webhook's reply; empty when it holds none. */
export function replyIn(body: string): string {
  const reply = (streamedReply(body.trim()) ?? plainReply(body)).trim();
  return STOCK_REPLY.test(reply) ? '' : reply;
}
