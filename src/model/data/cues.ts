import { group } from '../fields.ts';
import { phrases } from './phrases.ts';

/** The defaults are English, with some Hindi and Marathi, and name no firm's goods. */
export const cues = group(
  {
    price: phrases('Words that ask for a price.').prefault(
      `how much, cost, costing, price, prise, pricing, priced, price list, rate card, charge, charged, chargeable, charging, the total, what do i pay, what do we pay, you quote, how much extra, how much more, monthly rent, outgo, the investment, subscription for, costlier, fee, rate, tariff,
      expensive, costly, cheap, cheaper, affordable, afford, budget, my budget, our budget, commercials, a quote, a quotation,
      your quote, your quotation, need quotation, send quotation, an estimate, ballpark, rupees, rs, inr, lakh, dollars, i pay for, we pay for,
      have to pay, need to pay, will i pay, would i pay, will we pay, would we pay, to spend, in total, total for, set me back, set us back, the damage, investment required, investment needed,
      kitna, kitne, kiti, kharcha, kharch, kimat, keemat, किंमत, कीमत, खर्च`,
    ),
    cheapest: phrases('Words that ask for the lowest price.').prefault(
      'cheapest, lowest price, lowest cost, least expensive, most affordable, minimum price, minimum cost, the minimum i, smallest plan, lowest plan, basic plan, entry level, anything cheaper, something cheaper, cheaper option',
    ),
    ownMoney: phrases(
      "Words that show that a cost or a time is the visitor's own, and no question about ours.",
    ).prefault(
      'save, saved, saving, reduce, cut, recover, track, tracking, collect, collecting, collection, waste, wasting, lose, losing',
    ),
    time: phrases('Words that ask how long something takes.').prefault(
      `how long, how much time, how many days, how many weeks, how many months, how soon, how fast, how quickly, how quick, timeline, duration,
      turnaround, time frame, timeframe, time required, time needed, time taken, delivery time, lead time, setup time, set up time,
      implementation time, by when, when will it, when can it, when can we, when will i see, when will we see, ready in, live in, done in, kitna time, kitne din, kiti divas`,
    ),
    worksWith: phrases('Words that ask what something can be connected to.').prefault(
      `work with, work on, run with, integrate, integrated, integration with, connect, connected, compatible, sync, link to, link with,
      linked, plug into, read from, pull from, import from, pull data, pick data, fetch data, it talk to, integration for, supported, it support, talk to our, talk to my`,
    ),
    compare: phrases('Words that ask for a comparison.').prefault(
      'vs, versus, difference, different, differ, compare, compared, comparison, better, which is, which one, instead of, same as, rather than',
    ),
    contents: phrases('Words that ask what something holds, or for more about it.').prefault(
      `include, included, come with, contain, features, do i get, do we get, will i get, will we get, what is in, whats in, tell me more,
      more details, more detail, more about, more info, more information, how does it work, how it works, how does that work, what can it do`,
    ),
    notAsking: phrases('Phrases that hold one of the cues above, and ask something else.').prefault(
      `how long have, how long has, how much experience, how much advance, kitne log, in charge, success rate, error rate, conversion rate,
      work on saturday, work on sunday, work on weekend, work on holiday, connect me, connect with you, pay in rupees, pay in inr, pay in dollars`,
    ),
    quoted: phrases("The site's own words for work that has no listed price.").prefault(
      'is quoted, are quoted',
    ),
    paying: phrases('Words that mark an answer in the FAQ as one of the terms of sale.').prefault(
      'refund, refunded, cancel, payment, instalment, licence fee, cost of support',
    ),
    problems: phrases('Labels of sections that describe a problem, and so answer nothing.').prefault(
      'the challenge, the problem',
    ),
    past: phrases('Words that ask about work done for a client.').prefault(
      'did, project, case study, story, was the, were the, have you done, you have done, have you built, you built, you have built, example of',
    ),
    results: phrases(
      'Words that ask what came of it. One of them labels that section of a case study.',
    ).prefault(
      'result, outcome, achieve, achieved, impact, benefit, gain, save, saved, saving, improve, improved, improvement, reduce, reduced, increase, fall',
    ),
    plan: phrases('What a plan may be called.').prefault('plan, package, pack, tier, bundle'),
    plain: phrases('Words that can stand beside the name of a thing and leave it the same thing.').prefault(
      `ai, powered, tool, product, service, software, solution, system, subscription, version, module, month, monthly, year, yearly, annual, annually,
      total, overall, final, exact, rough, roughly, approximate, typical, typically, usual, usually, average, normally, generally, starting, start, minimum,
      build, building, create, develop, set, setup, setting, implement, implementing, implementation, install, deploy, add, adding, buy, pay, alone,
      simple, basic, small, medium, large, new, growing, local, whole, complete, finish, ready, live, structure, range, list, idea, amount, day, week, family, mid, sized, asking, started, upfront, two, three, four, enough, handling, billed, paid, together, separately, individually, less, least, nowadays, standalone, variant, period, right, automatically, actually, properly, easy, easily, quick, quickly, money, time`,
    ),
    myTrade: phrases("Words that come before the visitor's trade.").prefault(
      `we are a, we are an, were a, were an, i am a, i am an, im a, im an, i run a, i run an, we run a, we run an, i own a, i own an, we own a, we own an, father runs a, family runs a, husband runs a,
      i manage a, we operate, we operate a, i work in a, running a, we are into, i am into, we deal in, i deal in, we export, we import, we distribute, we supply, we trade in, our company does, our firm does, our business is, my business is, we are in the, i am in the, ours is a, owner of, owner of a, business is a, as a, as an`,
    ),
    serve: phrases('Words that ask whether a trade is served.').prefault(
      `work with, worked with, work for, worked for, anything for, offering for, something for, software for, solution for, system for, suitable for,
      useful for, do for, offer for, built for, experience in, experience with, serve, suit, help a, help an, help my, help our, cater to, clients in`,
    ),
    firm: phrases('Words that follow a trade, as in "transport firm".').prefault(
      'company, firm, business, shop, store, agency, unit, chain, owner, industry, sector, centre, center, practice, studio, outlet, startup',
    ),
    trades: phrases(
      'Trades that visitors name. One that no page is about gets the answer for a trade not listed.',
    ).prefault(
      'distributor, distribution, distributorship, wholesaler, wholesale, trader, trading, dealer, dealership, supplier, stockist, importer, exporter',
    ),
    notListed: phrases('Words that mark the question about a trade that has no page.').prefault(
      'not listed, isnt listed, not on the list, not in the list, not on your list, not in your list, other trades, other industries, any industry',
    ),
  },
  'How the advisor tells what kind of question is asked. A list given here replaces the usual one.',
).prefault({});
