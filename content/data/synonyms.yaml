# Teaches the advisor and the site search how visitors talk.
# Before the colon: words that the site uses, best of all a page's title or a keyword. There may be several.
# After it: what visitors type instead, with commas between. Plurals and most typos need no entry.
words:
  # Prices and terms
  cost, pricing: cost, price, pricing, prise, charge, charging, rate, rate card, how much, expensive, costly, cheap, cheaper, cheapest, affordable, afford, budget, tariff, commercials, your fee, monthly fee, kitna, kitne, kharcha, kharch, kimat, keemat, paisa, किंमत, कीमत, खर्च, charged, dollar, estimate, price list, investment required, lakh, rs, paid, free of cost, is it free
  hidden extra: setup fee, set up fee, setup charge, onboarding fee, installation charge, one time fee, one time cost, one time charge, joining fee, hidden charge, hidden cost, hidden fee, extra charge, extra cost, cost extra, other charge, other cost, additional charge, additional cost, message charge
  plans: package, pack, bundle, tier, subscription
  annual: yearly, full year, whole year, per year, one year, discount, concession
  refund: money back, not satisfied, not happy, unhappy, money back guarantee, paise wapas, dont like, doesnt work, does not work, not work for
  free trial: try before, try it, try first, try for free, try out, trial period, free version, free plan, pilot, proof of concept, poc
  cancel: lock in, lockin, discontinue, want to leave, want to stop, exit, terminate, minimum contract, commitment, stop anytime, stop my subscription
  instalments, payment plan: emi, how much advance, installment, advance, part payment, pay in parts, payment terms, payment method, payment option, payment mode, mode of payment, how to pay, how do i pay you, down payment, upfront
  tax prices: charge gst, gst on top, gst applicable, include gst, with gst, gst on your, excluding gst, including gst, inclusive of, plus gst, gst extra, gst included
  currency: pay in rupees, pay in inr, rupee, inr, usd, currency
  return on investment, pays for itself: payback, roi, pay off, worth it, worth the money, break even, recover the cost, recover my, recover our, save money, how much time can i save, how much can i save, can i save, will i save, can we save, will we save, time can i save, benefit

  # Reaching the company
  opening hours, phone hours: timing, opening hours, office hours, office time, office timing, working hours, business hours, working days, your hours, are you open, you open, you close, office open, office close, open on, closed on, sunday open, saturday open, open today, open now, open tomorrow, open sunday, open saturday, work on saturday, work on sunday, work on weekend, what time do you, what time are you, when do you open, when can i call, office closed, open 24
  office address: where are you, located, you based, your location, where is your office, where is office, directions, headquarters, which city, have a branch, any branch, your branch, kahan, kaha, kidhar, kuthe, पत्ता, which area, where in pune, come to your, visit you, visit your, meet you, meet in person, where do you, you located
  phone: mobile number, mobile no, contact number, contact no, phone number, phone no, your number, whatsapp number, call you, telephone number, helpline
  email: mail id, email id, email address, e mail, mail
  get started: get started, sign up, next step, how to start, how to begin, how do we start, how do i start, how do we begin, how to proceed, go ahead
  # These bring up the number and address themselves.
  email, phone: contact details, contact you, how to contact, talk to someone, talk to somebody, talk to a person, talk to a human, talk to human, talk to you, talk to your, talk to sales, talk to an expert, talk with, speak to, speak with, call me, call back, callback, get in touch, reach you, reach your, reach out, connect me, sales team contact, customer care, संपर्क, talk to founder, talk to the, connect with you, connect with your, live agent, real person, complaint about you
  book a demo: demo, demonstration, book a call, schedule a call, arrange a call, book a meeting, schedule a meeting, fix a meeting, free consultation, appointment with you, free call, book call, discovery call, consultation, set up a call, set up a meeting, see it in action, see it working
  get a quote: need a quote, need quotation, send quotation, send a quote, want a quote, send proposal, give me a quote, quote for my, quotation for my, your quotation, get quotation, get a quotation
  respond, reply: revert, get back, response time, hear back
  another country: other countries, abroad, overseas, outside india, international, foreign, usa, uk, uae, europe, canada, dubai, singapore, australia, outside the country
  another city: remote, outside pune, other cities, remotely, mumbai, delhi, bangalore, bengaluru, hyderabad, chennai, kolkata, ahmedabad, nagpur, nashik

  # The company
  services products: what do you do, what you do, what do you guys do, what you guys do, what can you do, what all do you do, what all you do, what does your company do, what do you offer, what you offer, what do you sell, what do you provide, your products, offerings, kya karte,  which tools, what tools, your tools, what products, which products, what can you help, how can you help, how you can help, what do you build, what do you make, specialise, specialize
  team mission history: tell me about you, about you, about yourself, about your company, about the company, company profile, your background
  founder: ceo, director, who owns this, who owns the company, who is the owner, owner of, who started, who runs, who is behind, who founded, promoter
  founded: established, since when, how old, how many years, how long have you, been in business, been around, when did you start, company started, company start, you started, you start, when was the company, year of establishment, since when are you in business
  team: how many people, kitne log, how many employees, team size, staff strength, company size, how big
  uptime: uptime guarantee, sla, downtime
  experience: experienced, expertise
  careers, hiring: vacancy, opening for, job opening, fresher, intern, internship, resume, cv, recruitment, recruiting, are you hiring, naukri, apply for, need a job, want a job, looking for a job, looking for job, need job, want job, any job, job vacancy, join your, join you, work for you, job application
  staff augmentation: provide developer, developers on, hire a developer, hire your developer, hire your engineer, developers on contract, hire developer, hire an engineer, dedicated developer, dedicated team, outsource, outsourcing, manpower, contract staffing
  experience projects delivered: how many projects, number of projects
  case studies: case study, previous work, past work, earlier work, your work, work you have, work sample, past project, previous project, success story, your client, your customer, client list, done before, done so far, example of your, your projects, projects you have, who have you worked, who do you work, live example
  why choose, proven track record: why choose, why should, why you, trust you, testimonial, reference, reliable, genuine, better than, reputation, makes you different, usp, credibility, credentials, satisfied, happy client
  hackathon: award, prize, recognition
  process project: your process, the process, how you work, your approach, your method, how do you work, methodology, procedure, steps involved
  how long project: how long, how much time, how many days, how many weeks, how many months, timeline, duration, turnaround, delivery time, time frame, timeframe, time required, how fast, how quickly, kitna time, kitne din, how soon can, time taken, time needed, go live in, ready in, deadline
  support after launch: amc, after sales, after delivery, after go live, post launch, after implementation, maintenance, maintain, warranty, something breaks, give support, provide support, offer support, ongoing support, technical support, after the project, after project, after setup, after installation, bug, stops working, sla
  support training: training, train, teach, not technical, non technical, technical knowledge
  data safe: data stored, data kept, data be used, data used, secure, security, confidential, confidentiality, leak, misuse, data protection, non disclosure, nda, protect, safe, safety of, encrypted, encryption, who can see, who will see, stolen, steal
  owns code: source code, ownership, intellectual property, ip rights, copyright
  mistake: wrong, error, hallucinate, hallucination, inaccurate, incorrect, accurate, accuracy, goes wrong, fails, trust the ai, trust ai, makes up
  replace staff: replace my, replace our, replace people, replace staff, replace employee, replace human, lose their job, job loss, ethics, ethical, take away job, take jobs, layoff, fire my
  privacy: share data, share my, share our data, sell my data, sell data, with third party
  how long we keep enquiries: keep my data, keep our data, keep my details, store my data, retain, retention
  erase my data: delete my, remove my
  unsubscribe: stop sending, opt out, stop email
  brochure: catalogue, company pdf, deck, pamphlet

  # What the company builds
  chatbot: bot, chat bot, auto reply, automatic reply, autoresponder, live chat, virtual assistant, same questions, repeat questions, customer queries, customer questions, customer complaints, call centre, call center, dm, too many messages, too many calls, answer customers, reply to customers, answering calls, receptionist, faq bot, night enquiries
  support bot: chatbot, chat bot, whatsapp bot
  WhatsApp: whats app, watsapp, whatsup, wa
  SEO: google ranking, rank, first page, top of google, search engine, more traffic, more visitors, no visitors, visits my, no traffic, not on google, found on google
  Instagram: insta, ig, reel
  Facebook: fb
  social media: digital marketing, online marketing, smm, caption, content creation, content writing, branding, promotion, advertise, advertising
  CRM: followup, follow up, sales guys, salesman, salesmen, sales team, sales people, prospect, lead management, track enquiries, track leads, losing leads, more customers, new customers, more leads, more business, increase sales, more sales, justdial, tradeindia, cold call, telecaller, telecalling, conversion, close deals, sales funnel, hubspot, customer database, customer relationship
  custom LLM: chatgpt, chat gpt, gpt, own ai, own model, language model, generative ai, genai, gen ai, sop, our documents, my documents, own documents, own data, company documents, internal documents, internal knowledge, gemini, claude, copilot, llama
  on-premises: own server, on prem, on premise, inhouse server, in house server, self hosted
  analytics: insight, power bi, powerbi, tableau, chart, graph, kpi, analyse, analyze, data analysis, best selling, selling most, top selling, profitable, profitability, sales data, sales report, trend, visualise, visualization, data science
  forecasting: predict, prediction, projection
  AI consulting: where to start, where to begin, where do i start, where do we start, advice, guidance, consultancy, new to ai, advise, guide me, guide us, right for my, right for us, is ai right, feasible, dont know what, workshop on ai
  AI: artificial intelligence
  machine learning: ml
  spreadsheet: excel, google sheet, excel sheet
  workflow automation: automation, automated, automating, manually, copying, rpa, manual work, repetitive, copy paste, paperwork, automate, repeated work, routine work, time consuming, wasting time, save time, boring work, back office, bpa, streamline, efficiency, productivity
  AI business: ai useful, can ai help, ai can help, what can be automated, what can you automate, what can i automate, what can ai do, use case
  data entry: typing, retyping, manual entry, entering
  payment reminders: outstanding, overdue, dues, udhari, pending payment, late payment, not paying
  invoice: bill
  ERP: erp next, odoo, billing software, bookkeeping, business management software, balance sheet, point of sale
  inventory, stock: inventory, stock, godown, warehouse, stock management, stores, barcode, raw material
  GST: gstr, e invoice, einvoice, eway, e way, tax filing
  e-way: eway
  job worker: job work
  migration: replace tally, leave tally, shift, switch, migrate, move from, moving from
  payroll: salary, payslip, wages, pf, esi, esic
  HRMS: hr, human resources, biometric, employee management
  integrate: connect, sync, link, compatible, plug into
  mobile app: app, apk, iphone app, play store, flutter
  website, web applications: website, web site, ui, ux, webpage, web page, web design, landing page
  web applications: web app, webapp, saas, mvp, software development, bespoke, customised software, customized software, custom built, tailor made, booking system, marketplace app, full stack, backend, frontend
  cybersecurity: cyber security, cyber, hack, hacked, hacker, ransomware, virus, firewall, phishing, vapt, penetration testing, data breach, malware, antivirus
  managed IT: IT, provide it support, need it support, do it support, it services, it infrastructure, it department, sysadmin, networking
  cloud: hosting, server, downtime, disaster recovery, gcp
  IoT: sensor, internet of things
  OCR: scanning, scan, scanned, handwritten, handwriting, digitise, digitize, extract, read pdf, read documents, read invoices, read bills, pdf to, image to text, paper records, paperless, digitization
  NLP: summarise, summarize, summary of, classify, categorise, categorize, sort emails, read emails, text analysis, feedback analysis
  Marathi: regional language, local language, vernacular, multilingual, indian language, other language, which language, gujarati, tamil, telugu, kannada, bengali, hinglish
  speech to text: voice, transcribe, transcription, call recording
  procurement automation: purchase department, supplier, vendor, rfq, sourcing
  government: govt, sarkari, public sector, municipal, psu
  enterprise: large company, big company, corporate, mnc
  small business: sme, startup, start up, small company, small firm, small shop
  scalability: scale, grow, expand
  employees: staff, worker

  # Everyday words for what the pages describe
  picture, photo: image, picture, photo, graphic, creative, poster, pic
  approve: sign off, authorise, verify, check before
  permission, access: permission, access, rights, restrict, restricted
  chase, remind: chase, remind, reminder, nudge
  person, human: human, person, live person
  reply, answer: reply, answer
  salesperson: salesman, salesmen, sales rep, sales staff, sales executive
  lead, enquiry: lead, enquiry, inquiry
  bill, invoice: invoice
  production, bills of materials: bom, production planning, mrp
  appointment, booking: appointment
  branch, warehouse: branch, location, outlet
  documents, files: document, file, pdf
  alert: notification, notify, warn, warning
  duplicate: double entry, repeated
  no signal: offline, without internet, no internet, poor network
  ticket: complaint
  competition: competitor
  summaries: summarise, summarize
  draft, write: write, draft
  guide pages: blog
  source, cites: cite, citation, source
  NDA: confidentiality agreement, non disclosure agreement, secrecy agreement
  named: dedicated
  results: achieve, outcome, impact

  # Trades
  healthcare: medical, dentist, dental, pathology, physiotherapy, health care, opd, diagnostic, ivf, physician, surgeon
  education: institute, tuition, coaching, edtech, teacher, preschool, classes, lms, e learning, kindergarten, parents
  fitness: yoga, zumba, wellness
  e-commerce: ecommerce, ecom, online shop, sell online, selling online, meesho, myntra, online business, online orders, online selling
  real estate: realestate, realtor
  construction: site engineer
  restaurant: bakery, dhaba, canteen, food business, caterer, food chain, qsr, sweet shop
  manufacturing: we make, factory, manufacturer, workshop, foundry, fabrication, cnc, automobile, automotive, textile, garment, plastic, packaging, midc, industrial, ancillary, shop floor, engineering company, engineering unit, moulding, forging, mill
  banking: credit society, patsanstha, cooperative, sahakari
  fintech: finance, microfinance, lender, financial services, wallet
  insurance: mediclaim, lic
  travel: tour, resort, hospitality, homestay
  aerospace: aircraft, airline, drone, defense
  energy: wind, windmill, ev charging
  oil gas: refinery, lpg, cng, fuel station
  petrochemicals: paint, fertiliser, fertilizer
  telecom: internet service provider, internet provider, cable operator, telco
  sports: stadium, tennis
  sectors: domain, field, kind of business, type of business
  # Trades without a page of their own go to the overview.
  industries: logistics, transport, transporter, courier, law firm, lawyer, advocate, ca firm, chartered accountant, salon, ngo, agriculture, farming, dairy, jeweller, jewellery, printing press, exporter, distributor, wholesaler, pharma, pharmacy, chemist, architect, kirana, supermarket, boutique, showroom

ignore: >-
  a, about, able, approx, approximately, actually, after, afterwards, again, all, already, also, always, am, an, and, another, any, anybody, anyone, anything, are, around, as, ask, at,
  arent, available, basically, basis, be, because, been, before, being, best, better, between, big, both, but, by, came, can, cannot, cant, come, coming, company, companies, could, couldnt, currently,
  dear, detail, details, did, didnt, difference, do, does, doesnt, doing, done, dont, each, else, etc, even, ever, every, everything, exactly, explain, few, find, for, forever, from, full,
  get, gets, getting, give, given, gives, go, goes, going, good, got, guy, guys, had, handle, happen, happens, has, hasnt, have, havent, having, he, headache, hello, help, helpful, her, here, hey, hi, him, his, how,
  i, id, if, ill, im, improve, in, include, included, includes, info, information, interested, into, is, isnt, issue, it, its, ive, just, keep, keeps, kind, kindly, know, later, let, like, look, looking, lot, lots,
  madam, make, makes, making, mam, many, may, maybe, me, might, mine, more, morning, most, much, multi, multiple, must, my, myself, namaste, need, needed, needs, never, no, nobody, not, nothing, now,
  of, off, offer, ok, okay, on, one, only, option, options, or, other, others, our, ours, out, over, per, please, pls, plz, possible, presently, problem, proper, provide, provides, quite,
  re, really, reduce, regarding, regards, require, required, requirement, run, running, said, same, say, see, send, shall, share, she, should, show, sir, so, solution, solutions, some, somebody, someone, something, sort, still, such, suggest, suppose, sure,
  take, takes, taking, tell, than, thank, thanks, that, thats, the, their, them, then, there, these, they, thing, things, think, this, those, through, till, to, tomorrow, too, try, trying, under, until,
  up, us, use, used, uses, using, versus, very, via, vs, want, wanted, wants, was, way, we, well, were, weve, what, whats, when, whenever, where, whether, which, while, who, whom, whose, why, will, wise, with, without, wondering, wont, work, works, would, wouldnt, yes, yet, you, your, youre, yours,
  aap, aapka, aapke, aahe, aayega, apna, apne, bhai, chahiye, hai, hain, ho, hoga, hum, humko, hamara, hamare, milega, nahi, pe, ji, ka, kaise, kar, karna, kay, ke, ki, kiti, ko, kya, lagega, liye, mala, mein, mera, mere, mujhe, pahije, sakte, se, tumcha, tumchi, tumhi, आहे, काय, किती, क्या, है

# The advisor needs a close match before it answers. It needs less of one when the question has these words,
addressed: you, your, u, ur, yours, the company, this company, the firm, this firm, the team, i have a, i have an, i am a, i am an, im a, im an, call me, does it, will it, can it, is there, do i get, can i, can we, will i, is this, will this, aap, aapka, aapke
# less again when it has these,
business: >-
  we, our, us, mera, hamara, amcha, my line, my business, my company, my firm, my shop, my factory, my customers, my clients, my staff, my team, my employees, my patients, my students,
  my small, my online, my unit, my plant, my agency, my dealers, my salesmen, my invoices, my stock, digitise, digitize, digitisation, digital transformation,
  i run, i own, i have a small, i have a shop, i manage, i sell, my website, my hospital, my clinic, my school, my restaurant, my hotel, my gym, my store, my sales, my accountant, business, software, system, solution, automate, automation, automatic, automatically, ai, bot, chatbot, erp, crm, app,
  tool, manage, management, tracking, integrate, integration, work with, worked with, work for, experience in, experience with, anything for, something for, industry, sector, owner
# Without those, a question with these words is more likely about everyday life than about a trade,
sentence: what, whats, how, why, when, where, who, which, is, are, i, me, my, tell, best, cheapest, top, good
# and it does not answer one with these, unless the question is about a business too.
offTopic: >-
  near me, nearby, weather, rain, temperature, recipe, joke, poem, song, lyrics, essay, homework, movie, horoscope, who won, match score, news today, today, yesterday, tonight,
  capital of, prime minister, president, share price, stock price, stock market, sensex, nifty, bitcoin, interest rate, for rent, where is my, my order, my password, my account, my phone, my laptop,
  book a ticket, stock to buy, shares to buy, book a flight, book a hotel, book a table, order food, how to cook, how to make, how do i register, gst rate, where can i buy, ceo of, how to apply, write a, write me, girlfriend, boyfriend,
  do you like, do you love, favourite, favorite, give me a loan, personal loan, home loan, order me, book me, nearest, places to, how to become, meaning of, flight, train timing, train ticket, bus timing, income tax, netflix, workout, diet,
  do you know any, know a good, recommend a, should i buy, my taxes, my salary, my pf, salary of, salary does, symptom, who invented, distance from, how far, how tall, how old is, is not working, not starting,
  my parents, my son, my daughter, my wife, my husband, my kids, my mother, my father, my car, my dog, for dinner, for lunch, who is the best, get a loan, get a bank loan, get me a, business loan

# Sends a question to the sentence that answers it, when the two share few words. Before the colon: a question
# on the site, or a few words of that sentence. After it: short ways of asking. A near miss counts too.
asked:
  # Paying
  Which plan should I choose?: which plan is right, which plan is best, which plan do you recommend, which plan suits, what plan should we take, suggest a plan, which package for a small business, which plan is enough, which plan is popular, which plan do most people take, which plan for my team
  Can I buy a single tool without a plan?: can I take only one tool, just one product, buy separately, can I upgrade later, change my plan later, switch plans, is a plan compulsory, start small and add later
  Is there a set-up fee, or any hidden or extra charge?: any hidden charges, is there a setup fee, one time fee, anything extra to pay, what else will I pay for, is onboarding free, is onboarding charged, are WhatsApp charges included, is hosting included, third party charges, all inclusive price, is onboarding chargeable, does the price include onboarding
  Is tax included, and in which currency are the prices?: is GST included, is GST extra, are prices before tax, are prices inclusive of taxes, can I pay rupees, why dollars, INR price, Indian pricing
  Is there a discount for paying annually?: any discount, how much do I save by paying yearly, can I pay annually, any offers going on, can you reduce the price, is the price negotiable, is yearly cheaper, monthly or yearly billing, discount for startups, monthly vs annual, is there an annual plan, is billing monthly, switch from monthly to annual
  Is there a free trial?: can I try before paying, can I test it first, can I see it working before I pay, see how it works before I pay, anything free, is it free, free sample, can we do a pilot
  Can I cancel or get a refund?: what if it does not work, what if I do not like it, not satisfied, do I get my money back, any guarantee, what if the project fails, refund policy, what if I am unhappy with the result, is there a money back period
  You can cancel anytime, and you are not billed again: is there a contract, sign a one year agreement, lock in period, minimum commitment, minimum term, notice period, can I stop whenever, long term contract, cancellation charges, how do I cancel, am I tied in, cancel in the middle of the month, can I leave, can I pause, exit terms
  Can we pay for a project in instalments?: payment terms, how much advance, is there any advance, pay everything upfront, pay after delivery, pay half now and half later, pay in parts, milestone payments, when do we pay, do I pay before or after the work
  no licence fee for each user: licence fee, per user charges, is ERPNext free, charge for each user
  A project usually pays for itself: what is the ROI, payback period, is it worth it, when do I recover the cost, how much will I save, how soon will I see returns, will it save money, what results can I expect, when do I break even, how soon do I get my money back on a project, when does it pay for itself, return on investment, is it value for money, will I benefit
  A few daily routines together can save: how many hours will we save, how much time will it save

  # Trust
  Is our data safe with you?: where is my data stored, where are your servers, who can see our data, will data leak, will you sign a confidentiality agreement, is data kept in India, does information go abroad, is information going to another country, is it secure, do you sign an NDA, will competitors see it, does data go to OpenAI, data privacy, how do you protect our data, is the data encrypted, what about hackers, who has access to my data, what security do you have, does our data go to ChatGPT
  We use them only to do the work that you have asked for: will you use my data to train AI, is data used for training models, do you sell or share our data, what do you do with my data
  Who owns the code and the data?: do we get the source code, can I export my data, what happens to my data if I leave, can I take my data back, who owns it, who owns the app or software, intellectual property, what happens to our data if we stop or cancel, do you hand over documentation, is the code ours, do I own the software
  so you can host it yourself or move to another firm: what if your company shuts down, what if you close down, what if you go out of business, are we dependent on you, vendor lock in, can another vendor take over, what if you disappear
  What happens when the AI makes a mistake?: what if it gives a wrong answer, what if it says something wrong, how accurate is it, can I trust AI, I do not trust AI with my accounts, who is responsible for errors, does it hallucinate, does a human check, what if it enters wrong data, how reliable is AI
  We remove your enquiries: delete my data, erase my details
  Why should we choose you?: why should I trust you, how are you different, what makes you different, why not a bigger company, why not a freelancer, are you genuine, how do I know you will deliver, what makes you better than others, what makes you better than competitors, why you and not Zoho, why hire a small firm, are you any good, can a small team handle this, is this a scam
  Can we see case studies of your work?: who are your clients, which clients have you worked with, client names, can I talk to an existing customer, client references, have you done this before, show me previous work, any proof, examples of your work, who have you worked with, portfolio, success stories, testimonials, do you have reviews, what have you built, any real results, has it worked for anyone, who is using this, have you worked with big companies
  How many clients and projects have you had?: how many customers do you have, how experienced are you, how many companies use this, track record
  When was the company founded?: how long have you been in business, how old is your company, are you a new company, are you a startup, years of experience
  How big is the team?: how many people work there, how many employees, who will I be dealing with, who will do the work, do you outsource, who will work on my project, is your team in house, are your developers in India, where is your team
  We have also won a hackathon: have you won awards, any recognition
  A filling disk or an expiring certificate: uptime guarantee, what is your SLA, how much downtime

  We do not sell what you send us: is my enquiry shared, will you spam me, do you share my contact details
  These terms are governed by: which law applies, what if there is a dispute, jurisdiction
  We design for the person at the desk: what are your values, what do you stand for

  # Working together
  What support and training do we get after launch?: what if the system goes down, what if it stops working, something breaks at night, who do I call for a problem, support on weekends, do you give AMC, maintenance after the project, who will maintain it, will you train our staff, my staff are not technical, is it easy to use, is it difficult to learn, do I need technical knowledge, do we need an IT person, is support included, does the price include training, changes after delivery, what if there is a bug, is support 24x7, who do I contact if something goes wrong, what help do we get after go live, do you give after sales service, do you provide training, my staff are old and not good with computers, emergency support
  We reply within: how soon will you reply, how quickly do you reply to messages, how quickly do you respond, when will I hear back, when will someone get back to me, how soon will you revert on my enquiry, response time
  After launch, every client has: how fast do you fix problems, how quickly is an issue resolved, response time for support
  How do we get started, or book a demo?: what is the next step, how do I sign up, how do I buy, I want to go ahead, can I see a demo, is the consultation free, is the first call free, book a meeting, when can you start, how quickly can you start, how to place an order
  What is your process for a project?: how do you work, how does the process work, what are the steps, what happens after I contact you, how does a project run, what happens in the first call, what happens in the discovery call, how is a project delivered
  What do you need from us?: what do we have to provide, what should I prepare, how much of my time is needed, what is required from our side, what data do you need
  Which industries do you serve?: which sectors do you cover, which domains do you work in, what kind of businesses do you work with
  Do you work with small businesses?: are we too small, is it only for big companies, is it suitable for a small company, we are only five people, do you work with startups, minimum project size, do you work with MSMEs
  Will AI replace our staff?: will people lose jobs, can I reduce staff, will it replace my accountant, do I have to fire employees
  Do we have to replace our present software?: do I have to change my software, must we stop using Tally, can we keep our current system, our software is very old, we have legacy software, our software has no API, will it disturb our current system
  Can you work with Tally, Excel and our other software?: do you work with Tally, we use other accounting software, will it work with our existing software, Tally integration, do you have an API, do you integrate with Zoho, is Excel or Google Sheets supported, does it work with WhatsApp, which software can you connect to
  Do you take clients in another city or another country?: do you work outside Pune, can you work remotely, do you have international clients, will you visit our office, do you come on site, do you work all over India, can you work at our premises, do you have clients in the US, clients in Dubai or the Gulf, do you serve my city, we are not in Pune, do I have to come to Pune, can you come to us for training, will you travel to our site
  Where is your office?: where are you located, do you have an office in Mumbai, do you have a branch, your address, can I visit you, where are you based, where in Pune are you
  How do I contact you by phone or email?: what is your phone number, what is your email, your WhatsApp number, can someone call me, I want to talk to someone, how do I reach you
  What are your opening hours?: are you open on Saturday, are you open on Sunday, office timings, when can I call, are you open on holidays, working days
  This site lists no vacancies: are you hiring, any job openings, can I apply, internship, vacancy for developers, are you hiring developers
  Our engineers join your team: hire your developers for my project, hire a developer from you, do you provide developers on contract, dedicated resource
  Which services and products do you offer?: what do you do, what does your company do, what do you sell, what products do you have, which tools do you have, what can you do for me
  What work can AI take over in my business?: how can AI help my business, what can be automated, what can AI do for us, which tasks can you automate, what is an AI agent, is AI useful for me, why should we use AI
  We are new to AI. Where do we start?: I do not know where to start, I know nothing about AI, what should I automate first, what is the free audit, what happens in the audit

  Custom work starts with a written proposal: is it a fixed price, do I get a written quote, what if the scope changes, do you give a proposal
  If we are late, wrong or unsure: what if you are late, what if the project is delayed, do you deliver on time
  The timeline depends most on: what causes delays, what does the timeline depend on, can it be done faster, can you do it sooner, we need it urgently
  The cost depends mostly on: what does the cost depend on, how do you price a project, how do you calculate the price
  Bots that pose as people: what work do you refuse, is there anything you will not do, ethics
  The Enterprise plan adds a named account manager: do I get an account manager, single point of contact
  Work goes into a queue: can it handle growth, will it scale, festival rush, what if orders double, high volume

  # What is sold
  It suits a manufacturer, distributor or service firm: ERPNext or Tally which is better, ERPNext vs Tally, is ERPNext better than Tally, do I need an ERP, will ERPNext suit us, is Tally enough, who is ERPNext for
  What is ERPNext, and will it suit my business?: why ERPNext rather than SAP, why ERPNext, is ERPNext open source, ERPNext vs Odoo
  Which networks does it work with?: which social networks are supported, which platforms do you post on, does it post on Twitter or YouTube
  Which channels and helpdesks does it work with?: where can the bot be used, does the bot work on WhatsApp, can the bot go on my website, can the bot go in our mobile app
  It finds the passage in your manual: does it show the source, where does the bot get its answers
  are shared out by territory: assign leads to salespeople, distribute leads
  Which cloud providers do you work with?: which cloud do you use, cloud migration, move our servers to the cloud
  What happens when the bot cannot answer?: can it transfer to a human, can customers reach a real person, escalate to my staff
  Logs every email, WhatsApp and web enquiry: we are losing leads, enquiries get missed, salesmen forget to follow up, track sales enquiries
  A private AI model that answers: search our contracts, answer from our SOPs, chat with our documents, ask questions of our manuals, internal knowledge assistant
  Ask your sales, stock and accounts: MIS reports, understand my sales data, make sense of my numbers
  How is it different from ChatGPT?: why not just use ChatGPT, is this just ChatGPT, ChatGPT is free so why pay
  Do you guarantee a first-page ranking on Google?: get my website on the first page of Google, will I rank number one, can you guarantee ranking, top of Google
  Advertising is a separate budget: do you run ads, do you run Google ads, Facebook ads, paid advertising
  Do you build websites and online shops?: do you make websites, I need a website, can you build an ecommerce site, redesign my website, online store development
  Do you build custom web and mobile apps?: can you make an app, Android app, iPhone app, custom software development
  A purchase order arrives as a PDF: read purchase orders from email, automate order entry, orders come by email, we type orders by hand
  Can you automate the data entry of invoices and purchase bills?: automate our invoices, invoice processing, too much data entry, typing bills into Tally, can AI read invoices, automate Tally entries, scan bills
  Can you migrate our data from Tally or Excel?: will I lose my old data, what happens to my Tally data, bring old data, data migration
  Which apps does a workflow work with?: can it send WhatsApp messages, do you use Zapier or n8n
  It works on a read-only copy: can it change my accounts, can it alter my data, will it slow down Tally
  Payroll accuracy is: results of the HRMS project
  A forecast from your past seasons: forecast sales, forecast next month or quarter, predict demand, demand forecasting
  Which records does it work with?: reports from Tally data, analyse my Excel data, dashboard from Tally
  A chatbot for your website and WhatsApp: too many WhatsApp messages from customers, reply to customers automatically, customers ask the same questions, nobody to reply at night, auto reply on WhatsApp, customer support chatbot, does the bot work at night, does it answer after office hours, is the bot available 24x7
  Lead conversion is up by: will the CRM increase my sales, results of the CRM and ERP setup
  Scanned appeals in Marathi and English: do you work with government departments, what did you do for the government
  An accepted offer starts: employee onboarding, joining formalities
  Once the customer is verified: can it track orders, tell customers their order status, where is my order queries
  Each week you see the questions it could not answer: does the bot improve over time, can I update its answers, reports on the bot
  When a quotation goes unanswered: does it send follow ups, follow up on quotations, will it remind my salesmen
  The record is written from the conversation: do salesmen have to type, my salespeople will not update it, manual entry in the CRM
  When a salesperson leaves: what if a salesman quits, salesperson resigns
  The agent never offers a discount: will it promise a discount, will it quote prices by itself
  When a procedure is replaced: when our documents change, does it stay up to date, add new documents, does it need retraining
  Every reply links to the page it relies on: does it cite sources, how do I verify its answers
  Tender replies and inspection reports: can it draft tenders, can it write reports
  The model only writes the query: are the numbers accurate, can I trust the figures, will it calculate wrongly
  Items that have not moved: dead stock, slow moving stock
  Writes product and guide pages: does it write blogs, does it write content, who writes the articles
  Checks that your address, hours and service areas: local SEO, Google Maps listing, Google My Business
  Festivals, trade fairs and launches: festival posts, Diwali greetings
  Someone must send a few photos: what do I have to send you, where does the content come from
  The domain and hosting are in your name: who hosts the website, who owns the domain
  If a ready-made product would do the job for less: custom or ready made, why not off the shelf software
  Copies are kept away from the original: data backup, disaster recovery
  We record every server, licence, domain: take over IT from our current vendor, switch IT provider
  Invoices, contracts and forms become checked fields: accounts payable automation
  Your delegation of authority is enforced: invoice approvals in a large company, approval workflow, maker checker, approval limits
  You get the ranked plan: what do I get from consulting, what is the deliverable
  An agent that asks suppliers for quotes: negotiate with suppliers, bargain with vendors, getting quotations from suppliers, compare supplier quotes, automate purchasing
  so a customer who paid yesterday is never chased: customers pay late, chase payments, payment follow up, send payment reminders, collect outstanding dues, bank reconciliation
  Which modules does it have for stock, production and payroll?: stock management, inventory software, I never know my stock, stock does not match, multiple warehouses, manufacturing module, which modules are there, what does ERPNext include, production planning
  We use standard features wherever they fit: can you customise ERPNext, customisation, will it fit our process
  Each person practises a real day's work: ERP training, our last ERP failed, tried an ERP before
  Is anything posted without our approval?: check posts before they go live, can I edit the posts, who approves the posts
  measured against your own figures: when will I see results, how long until results, will I get more followers, how much engagement
  Your photos, cropped for each network: do you make images for posts, who designs the creatives, do you make reels or videos
  Someone who cannot open the salary folder: different staff see different documents, restrict who sees what, user permissions, access control
  Can it run on our own servers?: does it need internet, can it run offline, on premise, self hosted, host it ourselves, do we need a GPU or hardware
  The bot introduces itself as a bot: will customers know they are talking to a bot, does it pretend to be human
  When your documents hold no answer: does the bot make things up, will the bot embarrass us, what if the bot does not know
  We collect your manuals and policies: how do you train the bot, how does the bot learn, what does the bot need from us
  Each lead is ranked against the deals: how does lead scoring work, which leads to call first, prioritise leads, which lead is hot, how does it rank leads
  Attendance, leave and payroll in one HR system: payroll software, HR software, attendance system, salary processing

# The other lists that can go under "cues" are in docs/reference/data.md.
cues:
  trades: >-
    distributor, distribution, distributorship, wholesaler, wholesale, trader, trading, dealer, dealership, supplier, stockist, importer, exporter, export,
    logistics, transport, transporter, courier, lawyer, advocate, accountant, salon, ngo, agriculture, farm, farming, farmer, dairy, jeweller, jewellery,
    pharma, pharmaceutical, pharmacy, chemist, architect, kirana, supermarket, boutique, showroom, garage, shop, store, society, trust
