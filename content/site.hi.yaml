# Translated from version 4848436e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
tagline: AI एजेंट और ERP सिस्टम, जो आपके ऑर्डर पढ़ते हैं, ग्राहकों को जवाब देते हैं और आपका हिसाब रखते हैं।
city: पुणे
country: भारत
hours: सोम-शुक्र, सुबह 8 से शाम 6 बजे

social:
  - network: linkedin
    label: LinkedIn
  - network: twitter
    label: Twitter
  - network: github
    label: GitHub

locations:
  - title: हेड ऑफ़िस
    addresses:
      - "[[city]], महाराष्ट्र"
      - "[[country]]"
    contacts:
      - label: मोबाइल
      - label: ईमेल
