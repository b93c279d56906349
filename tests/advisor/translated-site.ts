import { speaking } from '../support/marathi.ts';
import { files, folds } from './answer-site.ts';
import { makeManifest, page, section } from './site.ts';

export const UNTRANSLATED = 'हे फक्त इंग्रजीत आहे:';

const marathi = `glossary:
  words:
    you: तुम्ही
    your: तुमचे
    it: त्याची
    is: आहे
    does: … का
    where: कुठे
    how much: किती
    how long: किती दिवस
    day: दिवस
    price: किंमत
    bot: बॉट
    voice: आवाज
    office: ऑफिस
    hospital: दवाखाना
    print: छापणे
    erp: ईआरपी
  postpositions:
    of: ची, चा, च्या, ला
    for: साठी
    with: वाला
  endings: ा, ी, ्या, णे, तो
  ignore: लागतात, काही
`;

export const erp = (answer) =>
  page(
    { title: 'ईआरपी प्रोजेक्ट', description: 'सगळे हिशोब एकत्र.', lead: 'पगारसुद्धा.' },
    section(
      'मॉड्यूल',
      `| मॉड्यूल | काय |\n| --- | --- |\n| पगार | स्लिप. |\n\nपगार हजेरीवरून होतो. प्रती दोन शहरांत ठेवतो.\n\nखर्च [[price-growth]] पेक्षा कमी.\n\n<Quote by="ग्राहक" sample>बारकोड चालतात.</Quote>`,
    ) + folds({ 'ईआरपीला किती काळ लागतो?': answer }),
  );

/** The advisor's firm, with some pages in Marathi and a few words of Hindi. */
const translated = {
  ...speaking('mr', 'hi'),
  'content/pages/visit.mdx': page(
    { title: 'Visit' },
    folds({ 'Where is your office?': 'Our office is in Pune, by the river.' }),
  ),
  'content/pages/visit.mr.mdx': page(
    { title: 'भेट' },
    folds({ 'आम्ही कुठे असतो?': 'आमचे ऑफिस पुण्यात नदीकाठी आहे.' }),
  ),
  'content/pages/pricing.mr.mdx': page(
    { title: 'किमती' },
    section('प्लॅन', '<PricingPlans />') +
      section('टूल', '<PricingTools />') +
      section('अटी', '<PricingTerms />'),
  ),
  'content/pages/faq.mr.mdx': page({ title: 'प्रश्न' }, section('नेहमीचे', '<Faq />')),
  'content/services/erp.mr.mdx': erp('याला १२ आठवडे लागतात.'),
  'content/products/route-planner.mr.mdx': page(
    { title: 'रूट प्लॅनर', description: 'प्रत्येक गाडीचा दिवस आखतो.' },
    folds({
      'सेटअपला किती वेळ?': '3 दिवसांत तयार.',
      'कशासोबत चालतो?': 'Tally आणि Zoho मधून ऑर्डर वाचतो.',
      'यादी मिळते का?': 'हो. प्रत्येक चालकाला यादी मिळते.',
    }),
  ),
  'content/industries/healthcare.mr.mdx': '---\ntitle: आरोग्यसेवा\ndescription: रुग्णालयांसाठी फाइल.\n---\n',
  'content/data/synonyms.mr.yaml': marathi,
  'content/data/synonyms.hi.yaml': `glossary:
  words: { your: आपका, is: है, where: कहाँ, office: ऑफिस, price: कीमत, what: क्या }
  postpositions: { of: की }
`,
  'content/data/pricing.mr.yaml':
    'tools:\n  - { id: support-bot, name: सपोर्ट बॉट, description: मॅन्युअलमधून उत्तर देतो. }\n',
  'content/data/interface.mr.yaml': 'labels:\n  perMonth: दरमहा\n',
  'content/data/advisor.hi.yaml': 'replies:\n  untranslated: यह सिर्फ़ अंग्रेज़ी में है।\n',
  'content/data/advisor.mr.yaml': `replies:
  from: "{source} मधून"
  noAnswer: सापडले नाही.
  noPrice: याची किंमत दिलेली नाही.
  untranslated: "${UNTRANSLATED}"
  toolPrice: "{name}: {price}."
  planPrice: "{name} प्लॅन: {price}, किंवा {yearly}."
  smallTalk:
    - { when: तू बॉट आहेस का, reply: मी शोधयंत्र आहे. }
    - { when: नमस्कार, reply: नमस्कार! }
errors:
  tooLong: "{limit} अक्षरांपर्यंत लिहा."
  empty: उत्तर आले नाही.
`,
};

export const translatedManifest = (changes = {}) => makeManifest({ ...files, ...translated, ...changes });
