const REPLY_FIELDS = ['output', 'response', 'message', 'reply', 'answer', 'result', 'text', 'content'];
const REQUEST_FIELDS = ['message', 'timestamp', 'user_id', 'session_id'];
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

/** The answer in an object's or array's usual field, if it has one of them. */
function namedReply(json: unknown, question?: string): string | undefined {
  const [holder, names] = Array.isArray(json) ? [json[0], ['output']] : [json, REPLY_FIELDS];
  if (!isFields(holder)) return undefined;
  // A workflow may pass our own fields on, beside its answer or in place of one.
  const isOurs = (name: string): boolean =>
    name === 'message' && holder.message === question && 'session_id' in holder;
  const present = names
    .filter((name) => !isOurs(name))
    .map((name) => holder[name])
    .filter((value) => value !== undefined && value !== null);
  return present.length > 0 ? asText(present.find((value) => value !== '') ?? '') : undefined;
}

function plainReply(body: string, question?: string): string {
  const json = parseJson(body);
  if (json === undefined) return body;
  return isEmpty(json) ? '' : (namedReply(json, question) ?? asText(json));
}

/** n8n streams one object a line, and reports a failure in a line of its own. */
function streamedReply(body: string, question?: string): string | undefined {
  const events = body
    .split('\n')
    .filter((line) => line.trim())
    .map(parseJson);
  if (
    !events.every((event): event is Fields => isFields(event) && STREAM_TYPES.includes(event.type as string))
  )
    return undefined;
  if (events.some(({ type }) => type === 'error')) throw new Error('The workflow failed while replying.');

  const byNode = [''];
  for (const { type, content } of events) {
    if (type === 'begin') byNode.push('');
    if (type === 'item') byNode[byNode.length - 1] += asText(content ?? '');
  }
  // An agent streams words. A Respond node streams the JSON that it would have sent, which may repeat them.
  const responded = byNode.map((text) => namedReply(parseJson(text), question)).find(Boolean);
  const whole = byNode.join('');
  return responded ?? (isFields(parseJson(whole)) ? plainReply(whole, question) : whole);
}

/** The answer in the body of a webhook's reply; empty when it holds none. */
export function replyIn(body: string, question?: string): string {
  const reply = (streamedReply(body, question) ?? plainReply(body, question)).trim();
  const isOurRequest = REQUEST_FIELDS.every((name) => reply.includes(name));
  return isOurRequest || STOCK_REPLY.test(reply) ? '' : reply;
}
