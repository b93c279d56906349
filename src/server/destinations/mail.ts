import { unescape } from 'node:querystring';
import type { SendMailOptions, Transporter } from 'nodemailer';
import { z } from 'zod';
import { otherLanguageOf } from '../../common/other-language.ts';
import { commaList, urlWith } from '../../model/settings.ts';
import { clockIn } from '../clock.ts';
import { answersText, otherFormOf, paragraphs, senderOf, visitText } from '../enquiry-text.ts';
import { printableLine } from '../printable.ts';
import type { Enquiry } from '../store/enquiries.ts';
import { defineDestination, type Failure } from './define.ts';
import { enquiryLink } from './links.ts';

const TIMEOUT_MS = 20_000;

interface SmtpError extends Error {
  command?: string;
  syscall?: string;
  responseCode?: number;
}

const SENDER =
  /^(?:"?(?<name>[^"<>\p{Cc}]*?)"?\s*<(?<inBrackets>[^\s@<>,]+@[^\s@<>,]+)>|[^\s@<>,]+@[^\s@<>,]+)$/u;

const sender = z
  .string()
  .regex(SENDER, 'Write one address, as site@example.com or Website <site@example.com>.')
  .transform((value) => {
    const { name = '', inBrackets = value } = SENDER.exec(value)?.groups ?? {};
    return { name, address: inBrackets };
  });

function kindOf({ command, syscall, responseCode }: SmtpError): Failure['kind'] {
  if (!responseCode) return syscall === 'connect' || syscall === 'getaddrinfo' ? 'down' : 'unclear';
  // Before DATA the server has seen nothing of the enquiry, and with 421 it is closing for everyone.
  if (command !== 'DATA' || responseCode === 421) return 'down';
  return responseCode >= 500 ? 'refused' : 'put off';
}

function failureOf(error: SmtpError): Failure {
  const isOfSender = error.command === 'MAIL FROM' || /sender|not verified/i.test(error.message);
  return { reason: error.message, advice: isOfSender ? 'Check MAIL_FROM.' : '', kind: kindOf(error) };
}

/** Its id is the same on every attempt, so a mailbox can drop a repeat. */
type Letter = SendMailOptions & { id: string };

function letterOf(enquiry: Enquiry, timeZone: string | undefined, deskUrl?: string): Letter {
  const { id, name, email, phone, company, subject, message, answers, page, receivedAt } = enquiry;
  const about = subject || otherFormOf(enquiry);
  const details = Object.entries({
    Name: name,
    Email: email,
    Phone: phone,
    Company: company,
    Subject: subject,
    Form: otherFormOf(enquiry),
    Page: page,
    Language: otherLanguageOf(enquiry),
    Received: clockIn(timeZone)(receivedAt),
  }).flatMap(([label, value]) => (value ? [`${label}: ${printableLine(value)}`] : []));
  // Above the visitor's words, so that no link of theirs can pass for it.
  const link = deskUrl ? `Open it at the desk:\n${enquiryLink(deskUrl, enquiry)}` : '';
  return {
    id,
    replyTo: email ? { name: printableLine(name), address: printableLine(email) } : undefined,
    subject: printableLine(`Enquiry from ${senderOf(enquiry)}${about && `: ${about}`}`),
    text: `${paragraphs(link, details.join('\n'), answersText(answers), message, visitText(enquiry))}\n`,
  };
}

/** It quotes nothing of the flood, which could get it filtered as spam. */
const floodLetter = (id: string, held: number, deskUrl?: string): Letter => ({
  id,
  subject: 'Enquiries are being held',
  text: `${paragraphs(
    'Many enquiries have come from one sender or in the same words.\nFurther ones like them are stored, but not sent on. Others arrive as usual.',
    `Held so far: ${held}`,
    deskUrl
      ? `Release or discard them at the desk:\n${deskUrl}`
      : 'On the server, "npm run leads" lists them.\nThen use "npm run leads -- release" or "npm run leads -- discard".',
  )}\n`,
});

async function connect(url: string): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url,
    pool: true,
    maxConnections: 1,
    maxRequeues: 0,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}

export const mail = defineDestination({
  name: 'mail',
  copiesIn: 'mailboxes',
  settings: {
    SMTP_URL: z
      .string()
      .refine(
        (value) => urlWith(['smtp:', 'smtps:'], value),
        'Write smtps://user:password@host:465 or smtp://….',
      )
      .optional(),
    NOTIFY_EMAIL: commaList
      .pipe(z.array(z.string().regex(/^[^@]+@[^@]+$/, 'List email addresses, with commas.')).min(1))
      .optional(),
    MAIL_FROM: sender.optional(),
  },
  needs: ['SMTP_URL', 'NOTIFY_EMAIL'],
  secrets({ SMTP_URL }) {
    const { username, password } = new URL(SMTP_URL);
    const secret = unescape(password);
    const logins = [`\0${unescape(username)}\0${secret}`, secret];
    return [...logins.map((login) => Buffer.from(login).toString('base64')), password, secret];
  },
  hears: ['floods'],
  batchSize: 1,
  open({ SMTP_URL, NOTIFY_EMAIL, MAIL_FROM }, getTimeZone) {
    const user = unescape(new URL(SMTP_URL).username);
    // A mailbox's own server accepts only the signed-in address. A sending service wants one that it has verified.
    const from = MAIL_FROM ?? { name: '', address: user.includes('@') ? user : (NOTIFY_EMAIL[0] ?? '') };
    let transport: Transporter | undefined;

    async function post({ id, ...letter }: Letter): Promise<Failure | undefined> {
      transport ??= await connect(SMTP_URL);
      const messageId = `<${id}@${from.address.split('@')[1]}>`;
      try {
        const { rejected } = await transport.sendMail({ from, to: NOTIFY_EMAIL, messageId, ...letter });
        if (rejected?.length)
          console.warn(`The mail server refuses ${rejected.join(', ')}. Check NOTIFY_EMAIL.`);
        return undefined;
      } catch (error) {
        return failureOf(error as SmtpError);
      }
    }

    return {
      description: `${NOTIFY_EMAIL.join(', ')} by mail, from ${from.address}${MAIL_FROM ? '' : ' (set MAIL_FROM if your provider needs another sender)'}`,
      send: async ([enquiry], deskUrl) => enquiry && post(letterOf(enquiry, getTimeZone(), deskUrl)),
      tell: async (notice, deskUrl) =>
        notice.kind === 'flood' && notice.held > 0
          ? post(floodLetter(notice.id, notice.held, deskUrl))
          : undefined,
      close: () => transport?.close(),
    };
  },
});
