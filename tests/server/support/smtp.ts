import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

const PASSWORD = 'p@ss/word';

const fromQuoted = (text) =>
  decodeURIComponent(text.replaceAll('=\r\n', '').replace(/[%=]/g, (sign) => (sign === '=' ? '%' : '%25')));
const fromBase64 = (text) => Buffer.from(text, 'base64').toString();

/** The subject and text of a mail that has letters beyond ASCII, as a mail program shows them. */
export function readMail(raw) {
  const [head, body] = raw.split(/\r\n\r\n(.*)/s);
  const subject = /^Subject: (.*)/m
    .exec(head.replace(/\r\n\s/g, ' '))[1]
    .replace(/=\?UTF-8\?([BQ])\?(.*?)\?= ?/g, (_, kind, word) =>
      kind === 'B' ? fromBase64(word) : fromQuoted(word.replaceAll('_', ' ')),
    );
  return { subject, text: head.includes('Encoding: base64') ? fromBase64(body) : fromQuoted(body) };
}

/** A mail server on loopback. `trouble` may return an SMTP status with which to turn a message down. */
export async function startSmtp(trouble = () => undefined) {
  const smtp = { messages: [], trouble };
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onAuth: ({ password }, _, done) =>
      password === PASSWORD ? done(null, { user: 'site' }) : done(new Error(`Wrong password ${password}`)),
    async onData(stream, { envelope }, done) {
      const raw = await text(stream).catch(() => undefined);
      // A client that is killed in the middle of a message has delivered nothing.
      if (raw === undefined) return done(new Error('The message was cut off'));
      const responseCode = smtp.trouble(raw);
      if (responseCode) return done(Object.assign(new Error('Not accepted'), { responseCode }));
      smtp.messages.push({
        raw,
        from: envelope.mailFrom.address,
        to: envelope.rcptTo.map(({ address }) => address),
      });
      done();
    },
  });
  // A killed client resets its connection.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((closed) => server.close(closed)));

  return Object.assign(smtp, {
    settings: {
      SMTP_URL: `smtp://site:${encodeURIComponent(PASSWORD)}@127.0.0.1:${server.server.address().port}`,
      NOTIFY_EMAIL: 'team@site.test',
    },
  });
}
