# Every price on the site comes from this file. Savings and monthly equivalents are worked out.
currency: USD
# taxNote: + 18% GST
annualBadge: Save 20%

plans:
  - id: starter
    name: Starter
    description: For a small business taking its first routine job off someone's desk.
    monthlyPrice: 299
    annualPrice: 2390
    features:
      - Social media automation
      - A support bot for your website
      - Monthly report of what each one did
      - Help by email
      - "[[support]] support if a tool stops"
    cta: Choose Starter
  - id: professional
    name: Professional
    description: For a growing team that wants sales, marketing and support working from one record.
    monthlyPrice: 799
    annualPrice: 6392
    popular: true
    features:
      - Everything in Starter
      - AI-powered CRM
      - AI SEO agent
      - AI data analysis
      - Priority help by phone and email
    cta: Choose Professional
  - id: enterprise
    name: Enterprise
    description: For a company with several departments, its own data and its own rules.
    monthlyPrice: 1999
    annualPrice: 15992
    features:
      - Everything in Professional
      - A custom LLM on your documents
      - Airtable and ERP integrations
      - A named account manager
    cta: Ask about Enterprise

tools:
  - id: social-media
    name: Social Media Automation
    alsoCalled: social media, social posts, Instagram posts, Facebook posts, LinkedIn posts, post scheduling, social media management, SMM
    price: 199
    description: Drafts and schedules your posts in weekly batches for you to approve.
    link: /social-media-automation
  - id: seo-agent
    name: AI SEO Agent
    alsoCalled: search engine optimisation, Google ranking
    price: 299
    description: Finds the searches you are missing and drafts the pages to answer them.
    link: /seo-agent
  - id: crm
    name: AI-Powered CRM
    alsoCalled: lead management, customer relationship management
    price: 249
    description: Logs every lead, ranks it and drafts the follow-up.
    link: /ai-crm
  - id: support-bot
    name: Support Bot
    alsoCalled: chatbot, chat bot, bot
    price: 179
    description: Answers from your own manuals and hands over to a person when it should.
    link: /support-bots
  - id: custom-llm
    name: Custom LLM
    alsoCalled: private model, private AI, private ChatGPT, own ChatGPT, private GPT, custom GPT, custom model, language model
    price: 599
    description: A private language model that works from your documents.
    link: /custom-llm
  - id: data-analysis
    name: AI Data Analysis
    alsoCalled: analytics, analysis, data analyst, business intelligence
    price: 129
    description: Turns a question about your figures into a chart and its working.
    link: /ai-data-analysis
  - id: airtable
    name: Airtable Integration
    price: 149
    description: Replaces a shared spreadsheet with an app that fills itself in.
    link: /ai-airtable-apps

refundDays: 30
terms:
  - title: "[[refund-days]]-day full refund"
    text: If it is not doing the job in the first [[refund-days]] days, tell us and we return all you paid for the plan or tool.
  - title: Cancel anytime
    text: Tell us to stop, and the next bill does not come. The month or year that you have already paid for runs to its end.
  - title: Free onboarding
    text: We connect your accounts, load your documents and show your team how it works.

paymentPlan:
  title: Projects over [[payment-threshold]] are paid in stages
  over: 10000
  stages:
    - share: 30
      when: upfront
    - share: 40
      when: at milestones
    - share: 30
      when: at completion
