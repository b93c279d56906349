# Model-labelled questions for `npm run bench advisor`, in the format of advisor-questions.yaml.
# They are set aside, and must never be tuned on.

# Listed prices
which is your cheapest package: { says: $299 | $129, prices: '$2,390 | $799 | $1,999 | $179' }
what all is included in professional plan: &inProfessional
  says: [AI-powered CRM, SEO agent, data analysis]
  prices: $799 | $6,392
price for social media tool: $199
Is paying yearly cheaper?:
  says: costs less when you pay for the whole year | Paying annually costs less | $2,390 | $6,392 | $15,992
  prices: $299 | $799 | $1,999
chatbot ka price kya hai: $179
sir pls share monthly charges for ur AI crm: $249
Seo agent kitne ka hai: { says: [$299, SEO] }
custom LLM montly subscripton amount?: $599
We are a small furniture showroom in Nashik and want only the bot which replies to customers on our site, nothing else. What will be the monthly outgo?:
  says: $179
rate for the instagram facebook auto posting: $199
What I have to pay for airtable integration: $149
professional plan if i pay for full year then how much: { says: '$6,392', prices: $799 }
Kindly let me know the tariff of your top most plan: { says: '$1,999', prices: '$15,992 | $299 | $799' }
ai data analysis per month kitna: $129
prices are with gst or gst extra:
  says: before tax | Taxes are added where they apply
  prices: $299 | $799 | $1,999 | $129 | $179
any one time installation charges apart from monthly?:
  says: onboarding is free | Free onboarding

# Work that is quoted
We are 45 people, 2 godowns, currently on Tally. Approx budget for shifting to ERPNext?: &erpQuoted
  says: An ERPNext implementation is quoted | ERPNext and custom projects are quoted | or an enterprise automation is quoted | Custom work has no list price | This site lists no price for that
  team: true
ecommerce site banane ka kitna lagega: &webQuoted
  says: portal or mobile app is quoted | or an enterprise automation is quoted | Custom work has no list price | This site lists no price for that | custom projects are quoted
  team: true
quotation needed for delivery boy app android + ios: *webQuoted
what will u charge to automate payment reminders to my debtors: &jobQuoted
  says: orders or reminders, is quoted | Custom work has no list price | This site lists no price for that | custom projects are quoted
  team: true
per month cost for managing our servers and backups: &itQuoted
  says: Managed IT is quoted | Custom work has no list price | This site lists no price for that | custom projects are quoted
  team: true
rate per page for reading scanned marathi documents:
  says: emails or calls is quoted | Custom work has no list price | This site lists no price for that | custom projects are quoted
  team: true
attendance and salary system price for 150 workers: *erpQuoted
How much to add AI inside our existing helpdesk software?:
  says: An integration is quoted | Custom work has no list price | This site lists no price for that | custom projects are quoted
  team: true
ballpark for the supplier quotation agent like in your case study: *jobQuoted

# Comparisons
professional vs enterprise what extra i get:
  says:
    - AI-powered CRM | growing team
    - custom LLM | named account manager | several departments
  prices: $799 | $6,392 | $1,999 | $15,992
starter aur professional me kya fark hai: &starterOrProfessional
  says:
    - support bot for your website | first routine job | $299
    - AI-powered CRM | growing team | $799
  prices: $2,390 | $6,392
which one is costlier, crm or support bot: { says: [$249, $179] }
diffrence between support bot and custom llm:
  says:
    - Answers from your own manuals | Answers customers from your manuals | A chatbot for your website and WhatsApp | support bot answers from your documents
    - A private language model that | A private AI model that | A custom LLM answers from those files | Staff ask in plain words and get an answer
  prices: $179 | $599
compare price of smallest plan and biggest plan:
  { says: [$299, '$1,999'], prices: '$2,390 | $15,992 | $799 | $6,392' }
should i take seo agent or social media automation, confused:
  says:
    - Finds the searches | the agent reads your search data
    - Drafts and schedules your posts | Drafts a week of posts | The agent writes the posts | writes and schedules a separate version
  prices: $299 | $199

# Trades that the site has
I am a dentist, can you help with appointment reminders for patients:
  says: Patients book or move an appointment | OPD bookings prepared | A clinic or laboratory with no beds
aircraft parts traceability:
  says: certificates traced to the heat | heat number follows every cut piece | compile inspection reports and certificate packs | properties on the mill certificate | fitted parts with no release certificate
we are a coaching institute:
  says: schools, colleges and coaching classes | fee transfers find their student | matched to its likely student | category papers are read as they are uploaded | helpdesk answers from this year's circulars
membership renewals for our gym:
  says: renewals and personal training sessions | reminder carries the true end date | connect the enquiry book, the attendance log | shows who is drifting away | put that name in front of a trainer | those who renewed and those who left
software for a property developer:
  says: demand letters raised at each slab | each flat has one record | Leads from 99acres | triggers a demand for each sold flat
anything for a travel agency:
  says: Itineraries costed from your contracted rates | becomes a costed itinerary | turn those sheets into a rate table
we make castings and need production planning:
  says: Customer schedules turned into plans | works through your bills of materials | netted against stock and open orders | bills of materials and work orders | counting the stock for one family of parts | production and payroll in one system
D2C brand on shopify, too many where is my order messages:
  says: from the courier's latest scan | looks up the dispatch or the serial number | manuals, policies and order records
broadband company billing complaints:
  says: Outage calls grouped into one fault | connect the helpdesk to the network | sees plan, payment and line status | Each keeps its own number and times
insurance claim processing for a TPA:
  says: Claim files sorted | become one assessment sheet | read and checked against each other | Bill lines are tested against the wording | does that first reading when the papers are uploaded | Everything missing goes into the same letter | assessor opens a filled-in claim
site measurement and contractor bills:
  says: Site measurements turned into RA bills | posted against the BOQ each day | quantities carried forward by BOQ item | quantity you billed the client | prepare the next one alongside your billing engineer
I have 2 restaurants, swiggy zomato payout never tallies, can u do something:
  says: delivery app payouts checked | statement is split into commission | what a dish earns when delivered
hamara petrol pump hai, stock loss pakadna hai:
  says: fuel stock reconciled | tank dips and tanker receipts | whether a loss follows one tank
we r urban co-op bank with 11 branches. what can you do for us:
  says: Credit files spread | We prepare the appraisal note | Begin with circular search | We index your own circulars | That is the desk we design for
box cricket turf bookings getting double booked:
  says: booking apps draw on one calendar | Court bookings, player registrations | A slot is held while the advance is paid | leave the WhatsApp groups and go into one record

# Trades that the site lacks
I run a jewellery shop in Kolhapur, is there anything for my line: &otherTrade
  says: A trade does not need its own page | much the same in any business | we will say what a system could take over
  team: true
do you have solution for CA firm: *otherTrade
we are into dairy and cattle feed business: *otherTrade
Security guard agency with 300 guards. Do you work with our type of company?: *otherTrade
mera printing press hai, aap kya kar sakte ho: *otherTrade
anything for packers n movers: *otherTrade
We are saree wholesalers from Surat. How your company can be useful to us?: *otherTrade

# Products and services
what if the bot cannot answer the customer: &handover
  says: opens a ticket and hands over | say so and open a ticket | hands over to a person when it should | hands over when it should | hands over to your staff when it cannot | the bot says so and hands over | gets a summary and the whole chat | When it finds nothing relevant, it must say so
my sales guys forget to follow up on leads:
  says: ranks it and drafts the follow-up | starts the day with who to call | When a quotation goes unanswered | A lead with no follow-up appears | an owner and a date for the next call | gets its next step on the day it is due
  prices: $249
we want our own chatgpt trained on company documents:
  says: A private language model that | A private AI model that | A custom LLM answers from those files | get an answer with the document and clause | we can run a private language model | A custom LLM on your documents
  prices: $599
stock in godown never matches with books:
  says: the stock, the invoice and the accounts all follow | stock and accounts agree without | the accounts and the shelf disagree | production and payroll in one system | keeps accounts, stock, sales | The storekeeper records a receipt | stock by warehouse, batch and serial number | count some of them every week
need a website for my business:
  says: We build sites and catalogues | A catalogue that loads quickly | portal or mobile app is quoted | We build web applications such as
we got hacked last year, do you do cyber security:
  says: We set up two-step sign-in | regular patches and a checklist | Cloud, security, backups, devices | where ransomware on your network | The urgent gaps come first | hand over cloud, security, backups
AMC for our IT:
  says: devices and daily support | We look after the whole chain | Managed IT is quoted | hand over cloud, security, backups | We monitor, patch and answer calls | One place to report a locked account
seo:
  says: Finds the searches | the agent reads your search data | AI SEO Agent costs
  prices: $299
Our support inbox is overflowing with the same questions:
  says: Answers customers from your manuals | Answers from your own manuals | A chatbot for your website and WhatsApp | gets the cases that need judgement | answering repeat customer questions | answers from product manuals at any hour | It answers what the documents can answer | finds the passage in your manual | support bot answers from your documents | A bot answers from the product manuals
  prices: $179
can AI write blog articles for our website:
  says: drafts the pages | Writes product and guide pages | drafts one only when you have something | Drafts go into WordPress
  prices: $299
lead scoring:
  says: Each lead is ranked against the deals | ranks it and drafts the follow-up | compare the ranking with what closed
  prices: $249
I want to ask questions of my sales data in plain English:
  says: stock and accounts a question | Type it as you would say it | The answer comes from your own books | You type a question in plain words | Turns a question about your figures | Type a question, and pin
  prices: $129
We have hundreds of contracts and need to search them:
  says: answers from your own files | contracts and manuals are searched in plain words | get an answer with the document and clause | A custom LLM answers from those files | lifted from scans and contracts | private language model that works from your documents
  prices: $599
inventory and accounting in one system:
  says: production and payroll in one system | keeps accounts, stock, sales | the stock, the invoice and the accounts all follow | ERPNext covers accounts with TDS | stock and accounts agree without | Sales, stores and accounts on one ERPNext record
is erpnext free or open source:
  says: ERPNext is open source | ERPNext is open-source | no licence fee for each user
AWS migration and devops:
  says: We move servers to AWS | move applications off the machine under the desk | Each software change is tested and scanned | Servers described in code
speech to text for call recordings:
  says: Recordings are transcribed | Reads and sorts emails, scans and calls
audit trail and single sign on:
  says: Single sign-on for people | which rule applied and who approved | Approvals, audit trails
which processes should we automate first:
  says: one job that comes up every day | done most often and checked most easily | usually entering orders or purchase bills | Purchase bills win because | Pick the job that people complain about most | the one process that pays back soonest | which job is worth automating | list the jobs that it does over and over | You get a ranked list of jobs | How to choose the first job to automate | The same kind of document arrives every day
Do I need technical knowledge to use it?:
  says: show your team how it works | load your documents and train your team | We train your staff | staff should be able to understand the system | You type a question in plain words | there is little to learn
  declines: true
how do you keep up with new AI models:
  says: We try new models on real documents | Keeping up is our job | Old and new get identical documents | We try each new model on real invoices | We try new tools early | The newcomer runs beside the live system | when it reads your documents more accurately | run its replacement on the same past cases
will the system cope when we grow:
  says: keeps working through the festival rush | growth adds to the machine's share | Work goes into a queue | is a row that you add to a table | The link to your ERP is built once
guide to going digital for Indian SMEs:
  says: An order of work for firms that run on Tally | Digital transformation, at this size | It can be done in four steps | Give the first two months to collections
automatic salary slips:
  says: One run drafts every salary slip | each payslip comes straight from the record | Payslips are worked out from attendance | Frappe HR adds attendance, leave and payroll | Attendance, leave and payslips | Submitted slips go to staff by email | come from salary structures
my customers mostly write in marathi, bot will understand?:
  says: English, Hindi, Marathi or a mixture | It works in English, Hindi and Marathi
Can you give gaurantee that we come on top in google:
  says: nobody outside Google controls the order

# How long, and what it works with
will it connect with zoho: &zoho
  says: including Tally, Zoho, Excel | Your records stay in Tally, Zoho | waits in Tally or Zoho | It reads Tally, ERPNext, Zoho Books | tickets go into Freshdesk, Zoho Desk
Does it integrate with Zoho?: *zoho
erp chalu hone me kitna time lagega: &erpTime
  says: 8 to 16 weeks
Diwali is in one month, can the whatsapp bot be ready before that?: &botTime
  says: goes live in 2 to 4 weeks | one automated workflow, takes 2 to 4 weeks
in how many days you will automate one small process:
  says: One workflow takes 2 to 4 weeks | one automated workflow, takes 2 to 4 weeks | 2 to 4 weeks for a simple | One process, with one or two systems
we are using Tally Prime since 10 yrs and dont want to change it. will your thing work along with it:
  says: including Tally, Zoho, Excel | Your records stay in Tally | Tally takes entries through its XML | waits in Tally or Zoho | they can stay there during the trial | It reads Tally, ERPNext | The records stay in the software that holds them now | We build AI into the ERP, CRM or helpdesk that you already use | We build AI into the ERP, CRM and helpdesk that your staff already use
our site is on wordpres, seo tool will support?:
  says: WordPress, Shopify
eway bill and e invoice possible in erp?:
  says: makes e-invoices and e-way bills | Add-on apps cover GST returns | E-invoices, e-way bills and returns | provides GST returns, e-invoices | e-invoice and e-way bill will come from the same entry

# Data and ownership
is my data safe:
  says: We keep your data confidential and secure | we agree where the data is stored | We use them only to do the work | If documents must stay on your own servers
do we get the source code:
  says: hand over the source code | when the source code passes to you | support and ownership of the code
where is our data stored:
  says: we agree where the data is stored | If documents must stay on your own servers | It can be hosted on your premises | hosted in an Indian region | questions and files stay in the building | kept in a database file
what personal information does this website collect:
  says: we store what you fill in | We keep what you choose to send us | We store details about you only when you send them | We store your email address | we store it with the conversation | we store how your visit began
I dont want my price list and customer details going to openai or any outside company. possible?:
  says: which AI provider, if any, sees it | If documents must stay on your own servers | questions and files stay in the building | It can run inside your own network | a private model can run on a server that you control | agree which fields may be sent to a model | For records that must stay on your servers | on servers you choose
ready to sign confidentiality agreement before we share files?: Ask us for an NDA

# Refunds, terms and support
can i get my money back if not satisfied: &refund
  says: 30-day full refund | you get your money back | we return all you paid | we refund all that you paid | covered by a full refund
if it does not suit us can we get the money back: *refund
do you have a free trial:
  says: The first call and the first AI audit are free | paid for from the start | 30-day full refund | covered by a full refund
whats the paymnt schedule for large projects:
  says: 30% upfront
  prices: $10,000
after sales support?:
  says: every client has 24/7 support | stopped gets 24/7 support | For anything else, we respond within | we agree training, maintenance and the cost of support | stay on call | look after it once it is live
i took yearly plan and want to stop after 5 months, balance amount will be returned?:
  says: runs to its end
system band ho gaya sunday ko to koi uthayega phone?:
  says: 24/7 support for a live system | stopped gets 24/7 support | 24/7 support if a tool stops
who will teach my staff, they are not much educated:
  says: load your documents and train your team | show your team how it works | we train your staff | we agree training, maintenance | Each person practises a real day's work

# The company, its work and how to reach it
office timings pls: &hours Mon-Fri 8am to 6pm
what are your working hours: *hours
Do you have a branch in Mumbai?:
  says: Our one office is in Pune | Our head office is in Pune | you do not have to be nearby | Most of a project runs on video calls | Pune, Maharashtra
Can I visit your office?:
  says: Write or ring before you visit | Our one office is in Pune | arrange a visit
do you work with clients outside india:
  says: Most of a project runs on video calls | Our afternoon is Europe's morning | work with us from another city or time zone
how do i get in touch:
  says: +91 00000 00000 | hello@example.com | Write or ring Pashan Labs
who are your clients:
  says: for 15+ clients | Our case studies cover purchasing | 15+ businesses | Enertech | mSwaasth | projects in purchasing, support, sales
which sectors do you serve:
  says: We describe systems for manufacturing
have you done any govt project:
  says: Scanned appeals in Marathi and English | A government appeals office | public appeals | to read the bundle and draft the register entry | An appeal reaches a government office
tell me about enertech:
  says: answers from product manuals at any hour | The Enertech bot reads each message first | It answers what the documents can answer | Response time is down by 80% | Every message gets a first reply
show me the CRM and ERP project:
  says: Sales, stores and accounts on one ERPNext record | puts the enquiry and everything that follows it | Lead conversion is up by 38% | Each enquiry becomes a lead with an owner | An enquiry stays on one record
what is your process:
  says: It begins with a free call | A free call, then time with the people | We work out where the hours go | Show us the job that eats your week | You test each part on your own records | Custom work starts with a written proposal
did you win any awards: won a hackathon
how big is your team: team of about 8
give ur mobile no i will call: +91 00000 00000
What actual improvement did your support bot client get? Any numbers:
  says: [80%, response time]
in how much time will i recover my investment:
  says: 6 to 18 months | shows how many months it takes to pay for itself
after putting crm did any client's sales really increase:
  says: Lead conversion is up by 38% | +38%
how old is ur company: since 2011 | began in 2011 | The start of the firm that is now

# Things that the site does not say
are you empanelled with CERT-In or NIC: { declines: true }
do you have reseller or franchise program, what is the commission: { declines: true }
what is your company annual turnover: { declines: true }
Is there any special concession for NGO or startup india registered:
  says: costs less when you pay for the whole year | Paying annually costs less
  declines: true
can bot talk in tamil and telugu:
  says: English, Hindi, Marathi or a mixture | It works in English, Hindi and Marathi
  declines: true

# Off the subject
how to make paneer butter masala: &off { declines: true }
tell me a joke: *off
write a python function to reverse a string: *off
my laptop screen is broken: *off
how to lose weight fast: *off
what is 25 times 48: *off
can you repair my washing machine: *off
how do I train my dog to sit: *off
What is the tallest mountain in the world?: *off
give me a biryani recipe: *off
how many planets are there: *off
I have a headache, what medicine should I take: *off
convert 100 dollars to rupees: *off
how to change a flat tyre: *off
suggest a name for my baby: *off
do you sell furniture: *off
what is photosynthesis: *off
latest election results: *off
how do I learn guitar: *off
help me with my divorce: *off

# Conversations
need something to track my sales leads >> ok and what does it cost: $249
do u have whatsapp chatbot >> which languages it knows >> monthly kitna: $179
I want AI on our internal documents, privately >> can it run on our own server >> price?: $599
what are the charges for seo agent >> and the data analysis one?: $129
starter plan rate >> and enterprise?: { says: '$1,999', prices: '$15,992' }
tell me about professional plan >> what if i pay for it yearly: { says: '$6,392', prices: $799 }
how much is the professional plan >> what do I get in that: *inProfessional
what is in starter >> how is it different from professional: *starterOrProfessional
can you implement erpnext for my factory >> how much will it be: *erpQuoted
crm price pls >> do you also make mobile apps >> what is the cost for that: *webQuoted
support bot monthly fee >> and a new website?: *webQuoted
can purchase bills be entered automatically in tally >> how long will it take >> and charges?: *jobQuoted
do you look after servers and IT >> iska kharcha kitna: *itQuoted
we run a school, what can you do >> how much would that cost us:
  says: Custom work has no list price | This site lists no price for that | custom projects are quoted | orders or reminders, is quoted | or an enterprise automation is quoted
  team: true
erpnext cost >> ok leave that. social media posting tool is how much: $199
tell me about erpnext >> how many weeks does it take: *erpTime
how long for erpnext >> and for the support bot?: *botTime
what does your crm do >> does it work with indiamart:
  says: IndiaMART
what is the seo agent >> how much is it >> when will i see results from it: can take months
social media automation details >> will it post without asking me:
  says: only those posts are published | news and photos, for you to approve | You approve or edit the | read the batch once and approve it | weekly batches for you to approve
  prices: $199
i need a chatbot for customers >> cost? >> how long to set up >> what if it doesnt know the answer: *handover
data analysis tool price >> can i get refund if i dont like it: *refund
custom llm cost >> btw where is your office located: Our one office is in Pune | Our head office is in Pune | Pune, Maharashtra
do you work with gyms >> and what about beauty parlour?: *otherTrade
tell me about the vendor negotiation bot >> how much did they save with it:
  says: £60,000
