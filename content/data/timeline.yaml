# The milestones on the About page, oldest first.
- year: "[[founded]]"
  event: The company is founded
  description: The start of the firm that is now [[company]].
- year: "2015"
  event: Software development
  description: We begin building applications to order, around the way each client works.
- year: "2018"
  event: ERP implementation
  description: The work widens to accounts, stock, sales and payroll in one set of books.
- year: "2024"
  event: AI automation
  description: We add agents that read documents and messages, and make the entries themselves.
- year: "2025"
  event: "[[automations-2025]] automations"
  description: Each is one routine step that somebody no longer does by hand, so a single project holds many.
