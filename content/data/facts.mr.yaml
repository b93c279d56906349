# Translated from version 6c721e6e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
businesses-period:
  value: 6 महिने

roi-days:
  value: 60 दिवस

payback:
  value: 6 ते 18 महिने

annual-savings:
  value: $2.3 मिलियन

first-year-savings:
  value: $1.8 मिलियन

engagement:
  value: 3 पट

simple-project:
  value: 2 ते 4 आठवडे

large-project:
  value: 8 ते 16 आठवडे

response-time:
  value: 2 तास

reply-time:
  value: 24 तास

privacy-retention:
  value: 2 वर्षे

privacy-reply-time:
  value: 14 दिवस

privacy-authority:
  value: डेटा प्रोटेक्शन बोर्ड ऑफ इंडिया
