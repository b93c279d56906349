# The cards on the About page, in order. These are samples that go by role.
# For a real person, add "name" and "image", rewrite the lines and remove "sample: true".
- role: Founder
  superpower: Finding the step that holds up the rest
  bio: Joins the first call, walks through the process with you and says whether it is worth automating.
  funFact: Asks to see the spreadsheet before the slides.
  achievements:
    - Looks after scope and price
    - Reviews each project with its owner
  icon: compass
  linkedin: https://example.com/linkedin/founder
  sample: true

- role: AI Engineer
  superpower: Teaching an agent when to ask
  bio: Builds the agents that read documents and answer customers, and the test questions they must pass.
  funFact: Collects badly scanned invoices, for testing.
  achievements:
    - Looks after prompts and retrieval
    - Checks accuracy before each release
  icon: bot
  linkedin: https://example.com/linkedin/ai-engineer
  github: https://example.com/github/ai-engineer
  sample: true

- role: ERP Consultant
  superpower: Making opening balances agree
  bio: Sets up ERPNext around your accounts, stores and payroll, then sits with your team through month end.
  funFact: Cannot walk past a stock rack without counting it.
  achievements:
    - Looks after data migration
    - Trains accounts and stores teams
  icon: book-open-check
  sample: true

- role: Full-Stack Developer
  superpower: Joining systems that have never met
  bio: Writes the portals, mobile screens and integrations that carry a record from one system to the next.
  funFact: Tests every screen on the slowest phone in the office.
  achievements:
    - Looks after web and mobile apps
    - Reviews code before it ships
  icon: code-xml
  github: https://example.com/github/developer
  sample: true

- role: Product Designer
  superpower: Taking fields off a form
  bio: Watches people do the job, then draws the screens and tries them with those same people.
  funFact: Sketches on ledger paper, because the columns help.
  achievements:
    - Looks after prototypes and wording
    - Checks that screens are accessible
  icon: pencil-ruler
  sample: true

- role: Support Lead
  superpower: Noticing before you do
  bio: Watches the systems that are live, answers when you call and follows each fault to its cause.
  funFact: Reads the overnight logs with the first cup of chai.
  achievements:
    - Looks after monitoring and backups
    - Runs onboarding for new clients
  icon: headset
  sample: true
