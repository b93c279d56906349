import assert from 'node:assert/strict';
import { join } from 'node:path';
import { freePort, start, waitFor } from '../harness.ts';

const OWNER = 'owner@example.com';

interface Mail {
  ID: string;
  To: { Address: string }[];
  ReplyTo: { Address: string }[];
}

export interface Mailbox {
  /** What makes the site's server deliver here. */
  settings: Record<string, string>;
  /** Waits for the owner's one mail about a visitor's enquiry. */
  expectEnquiry(email: string, message: string): Promise<void>;
}

export async function startMailpit(program: string, scratch: string): Promise<Mailbox> {
  const [web, smtp] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const get = async <Reply>(path: string): Promise<Reply> =>
    (await fetch(`http://${web}/api/v1/${path}`)).json();
  const inbox = async (): Promise<Mail[]> => (await get<{ messages: Mail[] }>('messages')).messages;
  const quiet = ['--disable-version-check', '--smtp-disable-rdns'];
  await start(
    [program, '--listen', web, '--smtp', smtp, '--database', join(scratch, 'mail.db'), ...quiet],
    inbox,
  );

  return {
    settings: { SMTP_URL: `smtp://${smtp}`, NOTIFY_EMAIL: OWNER },
    async expectEnquiry(email, message) {
      const theirs = async (): Promise<Mail[]> =>
        (await inbox()).filter(({ ReplyTo }) => ReplyTo[0]?.Address === email);
      const { ID, To } = await waitFor(
        async () => (await theirs())[0],
        `No mail arrived whose reply goes to ${email}.`,
      );
      const { Text } = await get<{ Text: string }>(`message/${ID}`);
      assert.equal(To[0]?.Address, OWNER);
      assert.ok(Text.includes(message), `The mail lacks "${message}":\n${Text}`);
      assert.equal((await theirs()).length, 1, 'The enquiry arrived more than once.');
    },
  };
}
