# Every company figure, written once. Use one anywhere as [[projects]].
# Add "confirmed: true" to a fact when the owner has checked it.
# "differsFrom" names a fact that this one seems to contradict: the launch check asks while both are published.

projects:
  value: 15+
  label: projects in AI
  alsoClaimed:
    - 30+
  note: Claimed as "projects". The pages say "in AI" to tell it from the larger count, so confirm that too.

projects-about:
  value: 30+
  label: projects of all kinds
  differsFrom: projects
  note: Claimed as "projects". The pages say "of all kinds", taking it to include software and ERP work.

clients:
  value: 15+
  label: clients
  alsoClaimed:
    - 50+

businesses:
  value: 15+
  label: businesses that trusted us in our first months of AI work

businesses-period:
  value: 6 months
  label: the time in which those businesses joined

satisfaction:
  value: 99%
  label: client satisfaction
  alsoClaimed:
    - 100%

support:
  value: 24/7
  label: support
  note: Promised to every client whose live system has stopped. Confirm that someone is on call outside office hours.

hours-saved:
  value: 30+
  label: hours saved a week

subscribers:
  value: 5,000+
  label: newsletter subscribers
  alsoClaimed:
    - 7,000+

team-size:
  value: 8
  label: team members
  note: Claimed as about 8.

experience:
  value: 25+
  label: years of experience
  differsFrom: founded
  note: Left off the pages, because the company is younger than this. Confirm whose years these are.

automations:
  value: 200+
  label: automations built
  alsoClaimed:
    - 2000+
  differsFrom: automations-2025
  note: Left off the pages, because the timeline gives ten times as many.

automations-2025:
  value: 2000+
  label: automations by 2025, in the timeline
  differsFrom: projects-about
  note: The timeline counts each automated step, of which a project has many. 200+ has also been claimed.

roi:
  value: 300%
  label: average return on investment
  differsFrom: payback
  note: Left off the pages, because it names no period and no costs, which the article on returns tells readers to ask for.

roi-days:
  value: 60 days
  label: to a first return on investment
  differsFrom: payback
  note: The pages take this to be when the first savings show, and the payback to be when they cover the cost.

payback:
  value: 6 to 18 months
  label: to pay back a project

task-reduction:
  value: 85%
  label: reduction in manual tasks or their cost

uptime:
  value: 99.9%
  label: uptime

annual-savings:
  value: $2.3M
  label: average annual savings
  note: Far above the one saving that a case study gives. Confirm which clients it is the average of.

first-year-savings:
  value: $1.8M
  label: first-year savings
  note: Shown on the ERPNext page, whose readers are mostly small firms. Confirm whose savings these are.

fewer-tools:
  value: 70%
  label: fewer tools

faster-reporting:
  value: 90%
  label: faster reporting

engagement:
  value: 3x
  label: engagement

enterprise-implementations:
  value: 50+
  label: enterprise implementations
  differsFrom: projects-about
  note: Left off the pages, because it is more than all the projects claimed. Confirm what it counts.

simple-project:
  value: 2 to 4 weeks
  label: for a simple implementation

large-project:
  value: 8 to 16 weeks
  label: for a comprehensive implementation

response-time:
  value: 2 hours
  label: to respond in business hours
  note: The pages take this to be a first response from a person, ahead of the full reply.

reply-time:
  value: 24 hours
  label: to reply to an enquiry
  note: Promised on every day of the week. Confirm that someone replies while the office is shut.

founded:
  value: 2011
  label: the year of founding
privacy-retention:
  value: 2 years
  label: for which a visitor's records are kept after their last contact
  note: A suggested period, for the privacy page. Nothing is erased by itself, so someone must run "npm run leads -- erase" and clear Airtable, mail and backups.
privacy-reply-time:
  value: 14 days
  label: to settle a privacy request or complaint
  note: A suggested period, for the privacy page. Confirm who reads these requests, and that they can keep to it.
privacy-authority:
  value: the Data Protection Board of India
  label: hears a privacy complaint that we have not settled
  note: Ask a lawyer whether this is the right body to name on the privacy page.
