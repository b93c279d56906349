import { unescape } from 'node:querystring';
import type { SendMailOptions } from 'nodemailer';
import { clockIn } from '../clock.ts';
import { printableLine } from '../printable.ts';
import type { Settings } from '../settings.ts';
import type { Enquiry } from '../store/enquiries.ts';
import { safeReason, type Destination, type Failure } from './destination.ts';

const TIMEOUT_MS = 20_000;

interface SmtpError extends Error {
  command?: string;
  syscall?: string;
  responseCode?: number;
}

type Sender = NonNullable<Settings['MAIL_FROM']>;

function kindOf({ command, syscall, responseCode }: SmtpError): Failure['kind'] {
  if (!responseCode) return syscall === 'connect' || syscall === 'getaddrinfo' ? 'down' : 'unclear';
  // Before DATA the server has seen nothing of the enquiry, and with 421 it is closing for everyone.
  if (command !== 'DATA' || responseCode === 421) return 'down';
  return responseCode >= 500 ? 'refused' : 'put off';
}

function compose(
  enquiry: Enquiry,
  from: Sender,
  to: string[],
  timeZone: string | undefined,
): SendMailOptions {
  const { id, name, email, company, subject, message, page, receivedAt } = enquiry;
  const details = Object.entries({
    Name: name,
    Email: email,
    Company: company,
    Subject: subject,
    Page: page,
    Received: clockIn(timeZone)(receivedAt),
  }).flatMap(([label, value]) => (value ? [`${label}: ${printableLine(value)}`] : []));
  return {
    from,
    to,
    replyTo: { name: printableLine(name), address: printableLine(email) },
    subject: printableLine(`Enquiry from ${name}${subject && `: ${subject}`}`),
    // The same on every attempt, so a mailbox can drop a repeat.
    messageId: `<${id}@${from.address.split('@')[1]}>`,
    text: `${details.join('\n')}\n\n${message}\n`,
  };
}

export async function mailDestination(
  { SMTP_URL, NOTIFY_EMAIL, MAIL_FROM }: Settings,
  getTimeZone: () => string | undefined,
): Promise<Destination | undefined> {
  if (!SMTP_URL || !NOTIFY_EMAIL?.[0]) return undefined;
  const { username, password } = new URL(SMTP_URL);
  const [user, secret] = [unescape(username), unescape(password)];
  const encoded = [`\0${user}\0${secret}`, secret].map((login) => Buffer.from(login).toString('base64'));
  // A mailbox's own server accepts only the signed-in address. A sending service wants one that it has verified.
  const from = MAIL_FROM ?? { name: '', address: user.includes('@') ? user : NOTIFY_EMAIL[0] };

  const { createTransport } = await import('nodemailer');
  const transport = createTransport({
    url: SMTP_URL,
    pool: true,
    maxConnections: 1,
    maxRequeues: 0,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });

  return {
    name: 'mail',
    description: `${NOTIFY_EMAIL.join(', ')} by mail, from ${from.address}${MAIL_FROM ? '' : ' (set MAIL_FROM if your provider needs another sender)'}`,
    batchSize: 1,
    gapMs: 0,
    hasQuota: false,
    async send(batch) {
      try {
        for (const enquiry of batch) {
          const { rejected } = await transport.sendMail(compose(enquiry, from, NOTIFY_EMAIL, getTimeZone()));
          if (rejected?.length)
            console.warn(`The mail server refuses ${rejected.join(', ')}. Check NOTIFY_EMAIL.`);
        }
        return undefined;
      } catch (error) {
        const { message, command } = error as SmtpError;
        const advice =
          command === 'MAIL FROM' || /sender|not verified/i.test(message) ? ' (Check MAIL_FROM.)' : '';
        return {
          reason: safeReason(message, [...encoded, password, secret]) + advice,
          kind: kindOf(error as SmtpError),
        };
      }
    },
    close: () => transport.close(),
  };
}
