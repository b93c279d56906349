# The header menus and the footer links. The Industries menu lists the files in industries/ by itself.
whoWeAre:
  label: Who We Are
  link: /about
  rows:
    - title: About Us
      description: Why we started, who does the work and what we hold to.
      link: /about
    - title: Our Culture
      description: Four habits you will notice in the first week.
      link: /culture
    - title: Track Record
      description: What we have delivered, and how to check it.
      link: /proven-track-record
  promo:
    title: In [[city]] since [[founded]]
    text: Software first, then ERP, then the agents that work inside it.
    links:
      - label: Meet the team
        link: /about#team

services:
  label: Services
  link: /services
  allLabel: All services
  stackTitle: Technology
  categories:
    - name: AI & ML
      icon: brain-circuit
      solutions:
        - title: Enterprise AI Automation
          description: Approvals, documents and hand-offs across departments.
          link: /enterprise-ai-automation
        - title: Custom LLM
          description: A private model that works from your documents.
          link: /custom-llm
        - title: AI Integration
          description: AI added to the software you already run.
          link: /ai-integration
        - title: Natural Language Processing
          description: Emails, forms and contracts read into fields.
          link: /nlp
        - title: Support Bots
          description: Answers from your manuals at any hour.
          link: /support-bots
        - title: AI Data Analysis
          description: Ask your figures a question and get the chart.
          link: /ai-data-analysis
    - name: Cloud & DevSecOps
      icon: cloud
      solutions:
        - title: Cloud Hosting and Migration
          description: Servers moved, backed up and watched.
          link: /comprehensive-it
        - title: Security and Releases
          description: Access, patches and tested deployments.
          link: /comprehensive-it
        - title: Private AI Hosting
          description: Models that run inside your own cloud account.
          link: /custom-llm
    - name: IoT & Custom Software
      icon: cpu
      solutions:
        - title: Custom Software
          description: For the process that no package fits.
          link: /web-applications
        - title: Device Data
          description: Meter and sensor readings turned into alerts.
          link: /ai-data-analysis
        - title: Workflow Automation
          description: Your systems joined, so nothing is typed twice.
          link: /ai-automation
    - name: Mobile App
      icon: smartphone
      solutions:
        - title: Field and Customer Apps
          description: Orders, visits and service calls from a phone.
          link: /web-applications
        - title: Assistants in Your App
          description: Help that knows the customer's account.
          link: /support-bots
      stack:
        - group: iOS
          tools: [Swift, SwiftUI]
        - group: Android
          tools: [Kotlin, Jetpack Compose]
        - group: Cross-platform
          tools: [React Native, Flutter]
        - group: Services
          tools: [Firebase, SQLite]
    - name: Web & Backend
      icon: server
      solutions:
        - title: Web Applications
          description: Portals and dashboards on your own data.
          link: /web-applications
        - title: APIs and Integration
          description: One system's records, available to the next.
          link: /ai-integration
      stack:
        - group: Front end
          tools: [React, Next.js, TypeScript]
        - group: Back end
          tools: [Node.js, Python, Frappe]
        - group: Databases
          tools: [PostgreSQL, MariaDB, Redis]
        - group: Hosting
          tools: [AWS, Azure, Docker]
    - name: Design & Consulting
      icon: pen-tool
      solutions:
        - title: AI Consulting
          description: Which jobs to automate first, and what each costs.
          link: /ai-consulting
        - title: Product Design
          description: Screens tried with your staff before we build.
          link: /web-applications
      stack:
        - group: Design
          tools: [Figma, Penpot]
        - group: Prototypes
          tools: [Storybook, Airtable]
        - group: Process maps
          tools: [Miro, BPMN]
        - group: Measurement
          tools: [Metabase, Power BI]
    - name: Enterprise Solution
      icon: building-2
      solutions:
        - title: ERPNext Implementation
          description: Accounts, stock, sales and payroll in one set of books.
          link: /erpnext
        - title: Comprehensive IT
          description: One team for your systems, network and help desk.
          link: /comprehensive-it
        - title: Enterprise AI Automation
          description: Agents with approvals and an audit trail.
          link: /enterprise-ai-automation
        - title: AI CRM
          description: Every lead logged, ranked and followed up.
          link: /ai-crm
  engagement:
    label: Engagement Models
    link: /contact
  engagementModels:
    - title: Staff Augmentation
      description: Our engineers join your team and work to your plan.
      link: /contact?subject=Staff+Augmentation
    - title: Project-Based Delivery
      description: An agreed scope, price and date, managed by us.
      link: /contact?subject=Project-Based+Delivery

industries:
  label: Industries
  link: /industries
  allLabel: All industries
  promo:
    title: Every trade has its own paperwork
    text: We start from your forms, your systems and the rules you answer to.
    links:
      - label: Watch Video
        link: "[[video]]"

insights:
  label: Insights
  link: /blog
  rows:
    - title: Blog
      description: The newest notes from our work.
      link: /blog
    - title: Articles
      description: Guides with worked examples and tables.
      link: /articles
    - title: Case Studies
      description: Systems we built, and what changed.
      link: /portfolio
    - title: FAQ
      description: Cost, time, data and support, answered.
      link: /faq
  promo:
    title: Will it pay for itself?
    text: Work out the return on an automation before you spend on it.
    links:
      - label: Read the method
        link: /articles/AIRoi2024

connect:
  label: Let's Connect
  link: /contact
  rows:
    - title: Contact Us
      description: Write or call. We reply within [[reply-time]].
      link: /contact
    - title: Book a Demo
      description: See a product work on a document of yours.
      link: /contact?subject=Demo
    - title: Locations
      description: Our head office in [[city]].
      link: /locations
  promo:
    title: Start with a free audit
    text: We look at one process with you and say whether it is worth automating.
    links:
      - label: Book Free AI Audit
        link: "[[booking]]"

links:
  - label: Pricing
    link: /pricing

action:
  label: Get Started
  link: /contact

footer:
  - title: Products
    links:
      - label: Support Bots
        link: /support-bots
      - label: AI CRM
        link: /ai-crm
      - label: Custom LLM
        link: /custom-llm
      - label: Social Media Automation
        link: /social-media-automation
      - label: SEO Agent
        link: /seo-agent
      - label: Pricing
        link: /pricing
  - title: Services
    links:
      - label: Enterprise AI
        link: /enterprise-ai-automation
      - label: AI Automation
        link: /ai-automation
      - label: ERPNext
        link: /erpnext
      - label: Web Applications
        link: /web-applications
      - label: Comprehensive IT
        link: /comprehensive-it
      - label: All services
        link: /services
  - title: Company
    links:
      - label: About Us
        link: /about
      - label: Our Culture
        link: /culture
      - label: Locations
        link: /locations
      - label: Contact Us
        link: /contact
  - title: Resources
    links:
      - label: Case Studies
        link: /portfolio
      - label: Industries
        link: /industries
      - label: Blog
        link: /blog
      - label: Articles
        link: /articles
      - label: FAQ
        link: /faq

legal:
  - label: Privacy Policy
    link: /privacy
  - label: Terms of Service
    link: /terms
