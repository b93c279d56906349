# Translated from version 4848436e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
tagline: तुमच्या ऑर्डर वाचणारे, ग्राहकांना उत्तर देणारे आणि हिशोब ठेवणारे AI एजंट आणि ERP सिस्टीम.
city: पुणे
country: भारत
hours: सोम-शुक्र, सकाळी 8 ते संध्याकाळी 6

social:
  - network: linkedin
    label: LinkedIn
  - network: twitter
    label: Twitter
  - network: github
    label: GitHub

locations:
  - title: मुख्य ऑफिस
    addresses:
      - "[[city]], महाराष्ट्र"
      - "[[country]]"
    contacts:
      - label: मोबाइल
      - label: ईमेल
