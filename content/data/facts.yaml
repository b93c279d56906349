# Every company figure, written once. Use one anywhere as [[projects]].
# Add "confirmed: true" to a fact when the owner has checked it.

projects:
  value: 15+
  label: projects delivered
  alsoClaimed:
    - 30+

projects-about:
  value: 30+
  label: projects, in the About figures
  note: The home page says 15+ projects. Confirm what each figure counts, or use one for both.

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
  note: The company dates from 2011, so confirm whose years these are.

automations:
  value: 200+
  label: automations built
  alsoClaimed:
    - 2000+

automations-2025:
  value: 2000+
  label: automations by 2025, in the timeline
  note: Other pages say 200+ automations. Confirm what each figure counts.

roi:
  value: 300%
  label: average return on investment

roi-days:
  value: 60 days
  label: to a first return on investment
  note: The payback period is given as 6 to 18 months. Confirm which projects each applies to.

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

first-year-savings:
  value: $1.8M
  label: first-year savings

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
  note: This is more than the 15+ projects claimed elsewhere. Confirm what it counts.

simple-project:
  value: 2 to 4 weeks
  label: for a simple implementation

large-project:
  value: 8 to 16 weeks
  label: for a comprehensive implementation

response-time:
  value: 2 hours
  label: to respond in business hours

reply-time:
  value: 24 hours
  label: to reply to an enquiry

founded:
  value: 2011
  label: the year of founding
