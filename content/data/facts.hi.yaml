# Translated from version 6c721e6e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
businesses-period:
  value: 6 महीने
roi-days:
  value: 60 दिन
payback:
  value: 6 से 18 महीने
annual-savings:
  value: $2.3 मिलियन
first-year-savings:
  value: $1.8 मिलियन
engagement:
  value: 3 गुना
simple-project:
  value: 2 से 4 हफ़्ते
large-project:
  value: 8 से 16 हफ़्ते
response-time:
  value: 2 घंटे
reply-time:
  value: 24 घंटे
privacy-retention:
  value: 2 साल
privacy-reply-time:
  value: 14 दिन
privacy-authority:
  value: भारतीय डेटा संरक्षण बोर्ड
