import { unescape } from 'node:querystring';
import type { SendMailOptions } from 'nodemailer';
import type { Settings } from '../settings.ts';
import type { Enquiry } from '../store/enquiries.ts';
import { safeReason, type Destination } from './destination.ts';

const TIMEOUT_MS = 20_000;

interface SmtpError extends Error {
  command?: string;
  responseCode?: number;
}

function compose(enquiry: Enquiry, from: string, to: string[]): SendMailOptions {
  const { id, name, email, company, subject, message, page, receivedAt } = enquiry;
  const details = Object.entries({
    Name: name,
    Email: email,
    Company: company,
    Subject: subject,
    Page: page,
    Received: new Date(receivedAt).toISOString(),
  }).flatMap(([label, value]) => (value ? [`${label}: ${value}`] : []));
  return {
    from,
    to,
    replyTo: { name, address: email },
    subject: `Enquiry from ${name}${subject && `: ${subject}`}`,
    // The same on every attempt, so a mailbox can drop a repeat.
    messageId: `<${id}@${from.split('@')[1]}>`,
    text: `${details.join('\n')}\n\n${message}\n`,
  };
}

export async function mailDestination({
  SMTP_URL,
  NOTIFY_EMAIL,
}: Settings): Promise<Destination | undefined> {
  if (!SMTP_URL || !NOTIFY_EMAIL?.[0]) return undefined;
  const { username, password } = new URL(SMTP_URL);
  const [user, secret] = [unescape(username), unescape(password)];
  const encoded = [`\0${user}\0${secret}`, secret].map((login) => Buffer.from(login).toString('base64'));
  // Most providers accept only the signed-in address as the sender.
  const from = user.includes('@') ? user : NOTIFY_EMAIL[0];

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
    description: `${NOTIFY_EMAIL.join(', ')} by mail`,
    batchSize: 1,
    gapMs: 0,
    async send(batch) {
      try {
        for (const enquiry of batch) {
          const { rejected } = await transport.sendMail(compose(enquiry, from, NOTIFY_EMAIL));
          if (rejected?.length)
            console.warn(`The mail server refuses ${rejected.join(', ')}. Check NOTIFY_EMAIL.`);
        }
        return undefined;
      } catch (error) {
        const { message, command, responseCode = 0 } = error as SmtpError;
        return {
          reason: safeReason(message, [...encoded, password, secret]),
          // Before DATA the server has seen nothing of the enquiry, so an objection is to our settings.
          refused: responseCode >= 500 && command === 'DATA',
        };
      }
    },
    close: () => transport.close(),
  };
}
