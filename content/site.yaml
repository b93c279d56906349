# The company's name and contact details. Nothing else on the site repeats them:
# pages write [[company]], [[email]], [[phone]] and so on.
name: Pashan Labs
sample: true # Remove this line once the name is the real one.
tagline: AI agents and ERP systems that read your orders, answer your customers and keep your books.

# The brand: see docs/brand.md. Take the # off a line to use it.
# shortName: Example
# legalName: Example Systems Pvt. Ltd.
# logo: ./logo.svg
# colour: "#0B6B3A"

email: hello@example.com
phone: +91 00000 00000
# whatsapp: +91 98765 43210
city: Pune
country: India
hours: Mon-Fri 8am to 6pm
timeZone: Asia/Kolkata
language: en-IN
languages: [mr, hi] # See docs/languages.md.

# Counts visits for the desk's reports, with no cookie: see docs/reports.md. The privacy page follows it.
countVisits: true

# While these are empty, booking buttons go to /contact and Watch Video goes to /portfolio.
booking:
video:

social:
  - network: linkedin
    label: LinkedIn
    link: https://example.com/linkedin
  - network: twitter
    label: Twitter
    link: https://example.com/twitter
  - network: github
    label: GitHub
    link: https://example.com/github

locations:
  - title: Head Office
    addresses:
      - "[[city]], Maharashtra"
      - "[[country]]"
    contacts:
      - label: Mobile
        value: "[[phone]]"
      - label: Email
        value: "[[email]]"
