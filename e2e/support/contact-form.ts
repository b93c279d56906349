import { newAddress } from './forms.ts';
import { site } from './site.ts';

const words = site.data.forms.contact;
export const MESSAGE = 'We retype every order.\nकृपया फोन करा & "thanks"';

export const formOf = (page) => page.getByRole('form', { name: words.title });
export const field = (page, name) => formOf(page).getByRole('textbox', { name: words[name].label });
export const send = (page) => formOf(page).getByRole('button', { name: words.submit }).click();
export const mailLink = (page) => page.getByRole('link', { name: words.mail });

export async function fillIn(page, changes = {}) {
  const typed = {
    name: 'Asha',
    email: newAddress(),
    company: 'Kulkarni Castings',
    message: MESSAGE,
    ...changes,
  };
  for (const [name, value] of Object.entries(typed)) await field(page, name).fill(value);
  return typed;
}
