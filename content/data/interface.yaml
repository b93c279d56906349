# The small words of the site: buttons, labels and messages.
# A word in {curly brackets} is filled in by the site. Keep it, and quote a text that starts with one.
shell:
  skip: Skip to content
  home: Home
  mainMenu: Main
  footerMenu: Footer
  openMenu: Open menu
  closeMenu: Close menu
  darkTheme: Dark theme
  backToTop: Back to top
  contactBar: Get in touch
  call: Call
  chat: Chat
  newTab: opens in a new tab
  notifications: Notifications
  copyright: © {year} [[legal-name]]. All rights reserved.
  draft: Draft. This page shows only in the preview.
  scheduled: Scheduled. This article goes public on {date}.

notFound:
  code: "404"
  title: Oops! Page not found
  text: Nothing is entered at this address. It may have moved, or the link may be mistyped.
  home: Return to Home

error:
  title: Unexpected Application Error!
  reload: Reload the page

labels:
  sample: Sample
  popular: Most Popular
  example: An example. Blue is the system's work.
  perMonth: per month
  table: Table
  related: Related

closing:
  title: Tell us what takes up your week.
  text: One call is enough to find out whether a machine should be doing it. We reply within [[reply-time]].
  action:
    label: Get Free Consultation
    link: "[[booking]]"

contact:
  email: Email
  phone: Phone
  address: Office
  hours: Hours

team:
  superpower: Superpower
  funFact: Fun fact

products:
  label: AI product
  parent:
    label: Products
    link: /#products
  actions:
    - label: Book a Demo
      link: /contact?subject=Demo of {title}
    - label: Book Free AI Audit
      link: "[[booking]]"
  relatedTitle: What goes well with it

services:
  label: Service
  parent:
    label: Services
    link: /services
  actions:
    - label: Get Free Consultation
      link: "[[booking]]"
    - label: See our work
      link: /portfolio
  relatedTitle: Where to look next

claims:
  label: Why [[company]]
  parent:
    label: About
    link: /about
  actions:
    - label: Get Free Consultation
      link: "[[booking]]"
    - label: See our work
      link: /portfolio
  relatedTitle: See for yourself

industries:
  label: Industry
  parent:
    label: Industries
    link: /industries
  actions:
    - label: Book Free AI Audit
      link: "[[booking]]"
    - label: Ask a question
      link: /contact?subject={title}
  relatedTitle: What fits this trade

caseStudies:
  label: Case study
  parent:
    label: Case Studies
    link: /portfolio
  actions:
    - label: Discuss a similar project
      link: /contact?subject=A project like {title}
  relatedTitle: Where to go next
  back:
    label: Back to Portfolio
    link: /#portfolio
  client: Client
  builtWith: Built With
  categories:
    ai: AI
    erp: ERP

articles:
  parent:
    label: Articles
    link: /articles
  search: Search articles...
  filter: Article categories
  categories:
    all:
      label: All Posts
      icon: book-open
    ai:
      label: AI & Automation
      icon: bot
    erp:
      label: ERPNext
      icon: database
    development:
      label: Development
      icon: code
    insights:
      label: Industry Insights
      icon: trending-up
  featuredTitle: Featured Articles
  allTitle: All Articles
  categoryTitle: "{category} Articles"
  count: "{count} found"
  emptyTitle: No articles found
  emptyText: Try adjusting your search or filter criteria
  clear: Clear the search
  loadFailed: The full list could not be loaded, so only the newest articles are shown. Reload the page to try again.
  previous: Newer
  next: Older
  page: Page {page} of {pages}
  readTime: "{minutes} min read"
  contents: Contents
  headingLink: Link to {heading}
  relatedTitle: Read next
  contactText: Want to work this through with your own figures? Tell us about the process, and we reply within [[reply-time]].
  contact:
    label: Contact us
    link: /contact

faq:
  filter: Question categories
  categories:
    all:
      label: All Questions
    ai:
      label: AI & Automation
    erp:
      label: ERP
    development:
      label: Development
    pricing:
      label: Pricing
    security:
      label: Security
  emptyTitle: No questions found
  emptyText: Try selecting a different category

pricing:
  period: Billing period
  monthly: Monthly
  annual: Annual
  perMonthAnnually: per month (billed annually)
  saving: Save {amount} a year
  yearlyTotal: "{amount} once a year"
  planSubject: "{plan} plan ({period})"
  enquiryPage: /contact
  learnMore: Learn More
  compare:
    label: Compare plans
    link: /pricing
