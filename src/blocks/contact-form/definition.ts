import { defineBlock } from '../define.ts';

export const ContactForm = defineBlock({
  description:
    'The enquiry form. A link such as /contact?subject=Demo fills in its subject. Its words are in data/forms.yaml.',
  data: ({ data }) => ({ words: data.forms.contact }),
  reads: { as: 'nothing' },
});
