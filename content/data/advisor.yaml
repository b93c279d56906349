# The words of the advisor, the chat and the site search. Answers come from the pages themselves.
# A word in {curly brackets} is filled in by the site. Keep it, and quote a text that starts with one.
replies:
  from: From “{source}”
  noAnswer: I could not find that on this site. If it is about your business, send it to the team, who reply within [[reply-time]].
  sources: Sources
  contact:
    label: Ask the team
    link: /contact
  meanwhile: Meanwhile, here is the closest match on our own pages.
  byModel: Worded by a language model from the pages below. It can make mistakes.
  # With ADVISOR_MODEL_URL set, this replaces any reply under smallTalk that says "language model".
  withModel: I am automatic, and not a person. I search this site, and a language model may word the answer from what I find. Such an answer is labelled, and links to its pages. The people at [[company]] answer through the contact form.
  carried:
    title: "What I asked on your website:"
    question: "Q: {question}"
    answer: "A: {answer}"
  smallTalk:
    - when: are you a bot, are you bot, is this a bot, are you a robot, is this a robot, are you a chatbot, is this a chatbot, are you ai, is this ai, are you an ai, is this an ai, are you human, are you a human, is this a human, are you real, are you a real, is this a real, are you a person, is this a person, are you a machine, are you chatgpt, is this chatgpt, are you gpt, are you an llm, are you a language model, which model are you, what model are you, am i talking, am i chatting, am i speaking, i am talking to, who are you, what are you, who is this, your name, bot or human, human or bot, is this automated
      besides: bot, robot, chatbot, ai, human, real, actual, live, person, machine, computer, chatgpt, gpt
      reply: I am an automatic search of this site, and neither a person nor a language model. I find the passage that best fits your question and link to its page. The people at [[company]] answer through the contact form.
      contact: true
    - when: human, person, live agent, customer care, representative
      besides: real, live, actual, want, need, like, now, today
      reply: Certainly. Leave your email address, and a person at [[company]] will reply within [[reply-time]]. You can also call [[phone]].
      contact: true
    - when: hi, hii, hiii, hello, helo, hlo, hey, namaste, namaskar, नमस्ते, नमस्कार, good morning, good afternoon, good evening, how are you, anyone there, anybody there, are you there, test, testing
      besides: team, today
      reply: Hello. Ask about a product, a price or a job that takes up your week, and I will find what this site says about it.
    - when: help, can you help, i have a question, i have a query, i have a doubt, need information, need info, need details, more details, more info, tell me more, interested
      reply: Tell me your trade and the job that takes too long, such as "we type purchase bills into Tally", and I will find the page about it.
      contact: true
    - when: thanks, thank you, thanku, thankyou, thx, dhanyavad, shukriya, ok, okay, great, got it, bye, goodbye
      besides: lot, helpful, helps, help, nice, cool, fine, day
      reply: You are welcome. If you would like to take it further, the first call is free.
      contact: true

errors:
  http: "HTTP {status}: {statusText}"
  unreachable: The advisor cannot be reached just now. Check your connection and send your question again.
  network: |-
    Network Error: Cannot connect to webhook. Please check:
    1. Is the automation service running?
    2. Is the webhook URL correct?
    3. Are CORS settings enabled?
    Error: {message}
  other: |-
    Error: {message}
    Please check the browser console for details.
  unexpected: Sorry, I encountered an error. Please try again.
  empty: The advisor received your question but sent no answer.

box:
  label: Your question
  placeholder: Ask about a job or a price
  hint: Enter sends. Shift+Enter starts a new line.
  send: Send
  name: Advisor · automatic
  greeting: Hello. Tell me what your business does and where the hours go, and I will point you to what could help.
  thinking: Thinking...
  examplesTitle: Or try one of these
  examples:
    - What does a support bot cost?
    - Can you work with Tally?
    - Do you work with hospitals?
  restart: Start again
  noScript: The advisor needs JavaScript. The contact form works without it.

chat:
  open: Open chat
  close: Close chat
  title: Chat with [[company]]
  subtitle: Automatic replies
  greeting: Hello. What would you like to know about our products, prices or work?
  conversation: Conversation
  you: You
  bot: Assistant
  placeholder: Type your message...
  message: Your message
  send: Send message
  typing: The assistant is typing
  reply: Thank you for your message! Our team will get back to you shortly. In the meantime, you can explore our services or contact us directly.
  emailPrompt: Leave your email address, and this conversation goes to the team so that they can reply.
  email: Email address
  file: Send to the team
  filing: Sending...
  filed: The team has this conversation, and will reply to {email} within [[reply-time]].
  correct: Use another address
  invalidEmail: Please enter a valid email address
  fileFailed: The conversation could not be sent. Please try again, or mail it to
  visitor: Chat visitor
  subject: Chat conversation
  loadFailed: The chat could not be loaded. Reload the page, or write to [[email]].

search:
  open: Search the site
  close: Close search
  placeholder: Search the site...
  startTitle: Good places to start
  start:
    - label: Services
      link: /services
    - label: Pricing
      link: /pricing
    - label: Case Studies
      link: /portfolio
    - label: Contact Us
      link: /contact
  searching: Searching...
  count: "{count} found"
  nothing: Nothing on this site matches “{query}”. Try another word for it.
  failed: The search cannot be reached just now. Check your connection and try again.
  tooMany: Too many searches. Wait a minute, then try again.
  retry: Try again
  keys: Arrow keys move · Enter opens · Esc closes
  loadFailed: The search could not be loaded. Check your connection and reload the page.
  nearest: Were you looking for one of these?
