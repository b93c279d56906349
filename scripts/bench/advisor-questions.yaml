# Model-labelled questions for `npm run bench advisor`. Tune on these alone: advisor-set-aside.yaml has
# the same format, and its misses are never shown.
#
# Each entry is a question and its label. In a conversation, >> parts the questions, and the last is marked.
#
#   what does the CRM cost: $249                      short for { says: $249 }
#   what is a custom LLM >> how much is it: $599
#   what does ERP cost: { says: quoted after, team: true }
#   starter or professional: { says: [$299, $799], prices: "$2,390 | $6,392" }
#   best biryani near me: { declines: true }
#
#   says      Phrases that answer, parted by |. The reply must hold one, in any letter case, and not only in
#             its "From …" heading. In a list, it must hold one from every item. Each must be on the site.
#   prices    Sums of money that the reply may show, beside those in `says`. Any other is a wrong price.
#   page      In a further language: the reply says that the answer is not translated, and links to one of these.
#   team      The reply must offer the team.
#   declines  The reply must be the one for no answer. Beside `says`, either is right.
#
# &name keeps a label, and *name uses it again.

# Listed prices
how much do you charge: &general { says: $299, prices: '$799 | $1,999 | $129 | $179' }
pricng: *general
What are your rates?: *general
kitna kharcha aayega: *general
is it expensive: *general
what do you charge for a small business: *general
send me your price list: *general
wat is the prise of chatbot: $179
What does a support bot cost?: $179
whatsapp bot charges per month: $179
how much is a chatbot for my website: $179
I run a hospital. What would a chatbot cost us?: $179
crm cost per month?: $249
how much for the crm: $249
CRM ka price kya hai: $249
What does the SEO agent cost?: $299
how much do you charge for SEO: $299
price of custom llm: $599
how much for a private chatgpt: $599
data analysis tool pricing: $129
what is the fee for social media automation: $199
how much to automate our social media: $199
airtable app cost: $149
What is the monthly price of the Professional plan?: &professional { says: $799, prices: '$6,392' }
how much is starter: &starter { says: $299, prices: '$2,390' }
enterprise plan yearly price: { says: '$15,992', prices: '$1,999' }
what is included in the starter plan: { says: support bot for your website, prices: '$299 | $2,390' }
What is the cheapest thing you sell?: $129
which is your cheapest plan: *starter
price of crm and seo agent: { says: [$249, $299] }

# Work that is quoted
How much would it cost to automate our invoices?: &quoted { says: quoted after a free, team: true }
What does ERP cost?: *quoted
What does a website cost?: *quoted
erpnext implementation charges: *quoted
how much for an android app: *quoted
what are your consulting fees: *quoted
cost of hospital management software: *quoted
price for school ERP: *quoted
how much to connect our CRM to Tally: *quoted
We already have a CRM. What would a dealer portal cost?: *quoted
how much for a website with a chatbot: *quoted
what does enterprise AI automation cost: *quoted
how much does a vendor negotiation bot cost: *quoted
what do you charge for logo design: { says: quoted after a free, team: true, declines: true }
OCR project cost: *quoted
what would payroll software cost for 80 staff: *quoted
AMC charges for IT support: *quoted
cost of custom CRM development: *quoted
how much does an AI agent for order entry cost: *quoted
can you do an ecommerce site under 50000 rupees: *quoted
what is your hourly rate for developers: *quoted
how much is a voice bot: *quoted
price of crm and erp: { says: [$249, quoted after a free], team: true }

how much for a bot like the one you made for Enertech: *quoted
How much is Zoho CRM?: { says: quoted after a free, team: true, declines: true }
How much did the CRM and ERP setup improve conversion?: 38%
we have 3 restaurants and food cost is out of control: food cost worked out

# Terms
any discount if i pay for full year: &annual costs less
annual billing discount: *annual
how much advance we have to give: &stages { says: 30% upfront, prices: '$10,000' }
can i pay in instalments for a big project: *stages
Do you give refunds?: &refund full refund | refund all | return all you paid
what if I am not satisfied: *refund
Can I cancel whenever I want?: &cancel cancel anytime | next bill does not come
is there any lock in period: *cancel
is onboarding free: onboarding is free | Free onboarding
any hidden charges?: are separate | are extra
is there a setup fee: onboarding is free
is GST included in the price: before tax
can I pay in rupees: US dollars
is there a free trial: full refund
are whatsapp message charges included: are separate | are extra
can I take only one tool: Each tool works by itself
which plan is right for me: Starter suits
which plan has the CRM: { says: Professional plan, prices: $249 }

# Comparisons
What's the difference between Starter and Enterprise?: { says: [$299, '$1,999'], prices: '$2,390 | $15,992' }
starter vs professional: { says: [$299, $799], prices: '$2,390 | $6,392' }
should I take professional or enterprise: { says: [$799, '$1,999'], prices: '$6,392 | $15,992' }
compare your plans:
  { says: [Starter, Professional, Enterprise], prices: '$299 | $799 | $1,999 | $2,390 | $6,392 | $15,992' }
support bot or custom LLM, what is the difference: { says: [manuals, private AI model], prices: $179 | $599 }
which is cheaper, CRM or SEO agent: { says: [$249, $299] }
airtable vs erpnext: { says: [shared spreadsheet, payroll in one system], prices: $149 }
how is custom llm different from chatgpt: has never seen

# How long
how many days will it take to complete: &simple 2 to 4 weeks
How long does a project take?: *simple
how soon can the chatbot go live: *simple
time required for airtable app: *simple
how long to automate one workflow: *simple
how long does the CRM take to set up: *simple
how much time for erp implementaion: &large 8 to 16 weeks
how long does it take to implement erpnext: *large
enterprise automation timeline: *large
how long before SEO shows results: can take months
how soon will you revert on my enquiry: &reply 2 hours | 24 hours
How quickly do you reply to messages?: *reply
how long do you keep my data: 2 years
What is the ROI payback period?: &payback 6 to 18 months
what is the ROI: *payback
how long to recover the cost: *payback

# What it works with
Can you work with Tally?: &tally including Tally
do you integrate with zoho: Zoho
can you connect AI to our existing software: integrate with existing systems | that you already use
does the bot work with zendesk: Zendesk
does the CRM connect to indiamart: IndiaMART
does SEO agent work with wordpress: WordPress
do you work with SAP: SAP, Oracle
can data analysis read from tally: reads Tally
do you use n8n or zapier: n8n, Make or Zapier
does it integrate with quickbooks: { says: have an API, team: true }
does the chatbot work on telegram: { says: WhatsApp Business, team: true, declines: true }
what technologies do you use for web apps: React, TypeScript
Do you move servers to the cloud?: AWS, Azure | move applications off

# The company
are you open on saturday: &hours Mon-Fri 8am to 6pm
office timings: *hours
where r u located: &office is in Pune | Pune, Maharashtra
Which city is your office in: *office
give me your mobile no: &phone +91 00000 00000
phone number?: *phone
i want to talk to someone: *phone
What is your email?: hello@example.com
how many people work there: about 8
since when are you in business: &founded '2011'
When was the company founded?: *founded
any vacancy for freshers: &jobs something that you built
Are you hiring developers?: *jobs
what do you guys do: We build AI automation | We build the AI agents
Why should we choose you over others?: test our claims
show me your previous work: case studies cover | AI and ERP projects in
how many clients have you had: 15+ clients
What is your mission: take the retyping
have you won any awards: hackathon
do you take clients from dubai: video calls | Gulf
we are in Nagpur, can you work remotely: video calls
Can I see a demo?: &demo book a call or a demo
Is there a free consultation?: first call is free | AI audit are free | audit is free
how does the process work: begins with a free call
which industries do you serve: manufacturing, healthcare
send me your brochure: enterprise brochure
can I hire your developers: engineers join your team
Is my data secure with you?: &safe confidential and secure
Do you sign an NDA?: an NDA
who owns the source code: hand over the source code
what if AI gives wrong answer: &mistakes approved by a person
how accurate is the AI, what if it makes mistakes: *mistakes
will you train our staff: train your team | train your staff
Do you provide support after launch?: 24/7 support
will AI replace my employees: stay with you
What is the uptime guarantee: 99.9%
do you use cookies: sets no cookies
delete my personal data: We remove your enquiries | erase
How do I unsubscribe from the newsletter: link in any newsletter
is it worth it for a small business like mine: 6 to 18 months | small business usually starts
How can AI help my small business?: typing orders and purchase bills | small business usually starts

# What is sold
can you make a whatsapp bot for my customers: &bot from your manuals | WhatsApp Business | website and WhatsApp
custmer suport chatbott: *bot
mujhe apne business ke liye chatbot chahiye: *bot
customers keep asking same questions at night, nobody to reply: *bot
does the bot understand hindi: &languages English, Hindi, Marathi
Does the bot speak Marathi?: *languages
can the chatbot hand over to a human agent: summary and the whole chat | is passed on
can the bot tell customers their order status: looks up the dispatch
I want my website to come on first page of google: &seo searches that your site misses | searches your site misses
I need help ranking higher on Google: *seo
can you post on insta and fb for us: &posts Instagram and Facebook | Drafts a week of posts
can you schedule my instagram posts automatically: *posts
how many posts per week: 3, 5 or 7
can the model run on our own server: &private on your premises | your own servers
Can it be hosted on our own servers: *private
We want our own private ChatGPT trained on company documents: &llm private AI model | answers from those files
What is a custom LLM?: *llm
need dashbord for sales reports: &analysis get a chart | get the chart | Google Sheets
dashboards from our excel sales sheets: *analysis
forecast next quarter sales: forecast from your past seasons
we dont know where to start with AI: free audit | audit is free
too many excel sheets, want a simple app: &airtable Airtable app | Airtable base
what is airtable: works like a database | Airtable base
do u do erp: &erp payroll in one system | open-source ERP
what is erpnext: *erp
erpnxt implementaion: *erp
shift from tally to erpnext: &migrate opening balances
migrate from tally to erp: *migrate
Does it support GST e-invoice and eway bill?: e-way bills
salary and attendence software: &payroll Attendance, leave and payroll
Do you have experience with payroll software?: *payroll
can you build android app: &apps Android and iOS
Do you build android and iphone apps: *apps
dealer portal development: &portal Dealers see their own prices | customer portals
We need a customer portal with login: *portal
do you make websites: sites and catalogues
automate data entry of purchase bills: &bills GSTIN, invoice number | typing orders and purchase bills
typing purchase bills by hand takes my accountant all day: *bills
payment reminder to customers automatically: never chased today | send reminders
automate invoice approvals in a large company: documents and approvals | approval limits | delegation of authority
can it read handwritten marathi documents: Handwriting | Handwritten pages
sentiment analysis of customer reviews: grouped by what went wrong
what is NLP: written and spoken words | Reads and sorts emails
we are losing leads because salesmen forget to follow up: drafts the follow-up | reminder that mentions
do you do penetration testing or cyber security: two-step sign-in
need someone to look after our office network and backups: Copies are kept away | Office and branch links | keep backups
IoT sensors on machines: sensors that report
tell me about the enertech project: answers from product manuals
What results did the HRMS project get?: Payroll accuracy is 100%
tell me about mswaasth: Hospital bills and discharge summaries
bot that bargains with suppliers: negotiates within
getting quotations from suppliers takes too long: asks suppliers for
can you read scanned government documents: Scanned appeals | printed scans
does the CRM have a loyalty points module: { declines: true }
are you ISO 27001 certified: { declines: true }

# Trades with a page
do you work with hospitals: &health Discharge summaries
I run a dental clinic and patients miss appointments: book or move an appointment | OPD bookings
we run a CBSE school with 1200 students and fee follow up is a big headache: fees matched | fee transfers
anything for gym owners: for gyms
sofware for resturant: food cost worked out
zomato swiggy payout reconciliation: payout
I have a small factory in Bhosari making auto parts, what can you do for us: Customer schedules
we sell on amazon and flipkart, returns are killing us: Marketplace payouts
im a builder need to manage flat enquiries: Portal leads
civil contractor running bills: RA bills
solution for cooperative bank loan files: Credit files
NBFC collections and UPI reconcilation: Settlement files | NACH
we are a tours and travels company: Itineraries costed
cricket academy booking system: Court bookings
internet service provider ticket handling: Outage calls
chemical plant test certificates: Certificates of analysis
petrol pump daily accounts: fuel stock | dip
We are an insurance broker drowning in renewals: renewal | Claim files
solar plant monitoring: weak string
Do you work with airlines or aircraft maintenance firms?: aerospace suppliers
influencer agency tools: creator deliverables

# Trades without one
We are a pharma distributor, can you help?: &otherTrade { says: does not need its own page, team: true }
I run a transport firm with 40 trucks: *otherTrade
do you work with law firms: *otherTrade
anything for a jewellery shop: *otherTrade
I am a chartered accountant, is this useful for me: *otherTrade
we are a medical equipment dealer: *otherTrade
do you have software for salons: *otherTrade
we run a poultry farm near Satara: *otherTrade
have you worked with any NGO: *otherTrade
I own a laundry business. What can you do for me?: *otherTrade
do you serve security agencies: *otherTrade
my industry is not in your list: *otherTrade
we are a law firm and need a chatbot: *bot

# Conversations
What is a custom LLM? >> How much is it?: $599
Tell me about the support bot >> price?: $179
do you have a CRM >> what does that cost: $249
What does a support bot cost? >> and the CRM?: $249
how much is the crm >> what about SEO: $299
how much is the crm >> and ERP?: *quoted
how much is the crm >> and a website?: *quoted
how much is the crm >> and the support bot? >> and data analysis?: $129
What does ERP cost? >> and the chatbot?: $179
how much is starter >> and professional?: *professional
how much is the professional plan >> and yearly?: { says: '$6,392', prices: $799 }
how much is the professional plan >> what does it include: { says: AI-powered CRM, prices: '$799 | $6,392' }
Tell me about ERPNext >> how long does it take?: *large
Tell me about ERPNext >> how much is it?: *quoted
Tell me about ERPNext >> does it handle GST?: e-way bills
What is a custom LLM? >> Do you do ERPNext? >> how much is it?: *quoted
What is a custom LLM? >> do you design logos? >> how much is it?: *quoted
What is a custom LLM? >> is my data safe? >> how much is it?: $599
What is a custom LLM? >> thanks >> how much is it?: $599
What is a custom LLM? >> can it run on our servers? >> and the price?: $599
What is a custom LLM? >> what does a website cost?: *quoted
What is a custom LLM? >> what are your prices?: *general
What is a custom LLM? >> how much for 20 users?: $599
tell me about support bots >> can it connect to my CRM? >> how much is it?: $179
tell me about support bots >> does it speak Hindi?: *languages
tell me about support bots >> how long to set up?: *simple
tell me about support bots >> what does it work with?: Freshdesk
tell me about support bots >> where is your office?: *office
tell me about support bots >> who won the match yesterday: { declines: true }
tell me about support bots >> can I cancel it?: *cancel
how long does a chatbot take >> and ERPNext?: *large
does the CRM work with whatsapp >> and with outlook?: Outlook
do you work with hospitals >> how much would it cost?: *quoted
do you work with hospitals >> what about schools?: Admission papers
do you work with hospitals >> and transport companies?: *otherTrade
We are a pharma distributor >> what would it cost?: *quoted
Can you automate our invoices? >> how much?: *quoted
Can you automate our invoices? >> how long will that take?: *simple
can you post on instagram for us >> how much is that: $199
how much is the crm >> what about refunds?: *refund
how much is the crm >> is there a setup fee?: { says: onboarding is free, prices: $249 }
what is the SEO agent >> tell me more: drafts | second page | broken links
Do you make voice bots? >> how much is it?: *quoted
What is the support bot? >> Which languages? >> And the price?: $179
How much is Starter? >> and the next one up?: *professional
hello >> how much is it?: *general

# Off-topic
what is the weather in pune today: &declined { declines: true }
who won the cricket match yesterday: *declined
best restaurant near me: *declined
what is the price of gold today: *declined
book a train ticket to delhi: *declined
which mutual fund should i invest in: *declined
how much does an iphone cost: *declined
petrol price in mumbai: *declined
bank holidays in march: *declined
how do i renew my passport: *declined
good school for my daughter in kothrud: *declined
2bhk flat for rent in baner: *declined
asdfgh qwerty: *declined
translate good night into french: *declined
where is my swiggy order: *declined
i forgot my instagram password: *declined
do you sell shoes: *declined
home loan interest rate of SBI: *declined
how far is the moon: *declined
write a poem about rain: *declined
what time does the mall close: *declined
my jio recharge failed: *declined
should i buy bitcoin: *declined
capital of australia: *declined
car insurance renewal cheapest: *declined
aaj ka rashifal batao: *declined
Who will win the IPL this year?: *declined
How do I bake sourdough bread?: *declined
What is the boiling point of water: *declined
Translate good morning to French: *declined
best hotels in Goa: *declined
my car engine is making noise: *declined
Can you recommend a good doctor in Pune?: *declined
What is 17 times 23?: *declined
Do you sell laptops?: *declined
do you deliver pizza: *declined
Explain quantum entanglement: *declined
What is the gold rate today: *declined
Who is the CEO of Google?: *declined
Can you fix my washing machine?: *declined
tell me a bedtime story: *declined
what is the population of India: *declined
asdf qwerty zxcv: *declined
how to train my dog: *declined
I want to buy a 2BHK flat in Baner: *declined
do you offer yoga classes: *declined
what time does the bank open: *declined
What is the best cricket bat?: *declined
how do airplanes fly: *declined
what is a good restaurant for dinner: *declined
how to get a bank loan: *declined
which health insurance is best for my parents: *declined
tell me about the history of Rome: *declined
how to build a house: *declined
what is the price of petrol: *declined
how do solar panels work: *declined
best gym exercises for back: *declined
who is the best football player: *declined
how do I get more sleep: *declined
cheap flights to Dubai: *declined
what school should my son go to: *declined
is it going to rain tomorrow: *declined
python list comprehension syntax: *declined
what are the rules of chess: *declined
Where can I buy shoes online?: *declined
how do i reset my wifi router: *declined
what is the meaning of life: *declined
