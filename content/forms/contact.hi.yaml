# Translated from version e4f1b56e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
title: हमें मैसेज भेजें
submit: मैसेज भेजें
fields:
  - { name: name, label: नाम }
  - { name: email, label: ईमेल, placeholder: you@company.com }
  - { name: company, label: कंपनी }
  - name: message
    label: मैसेज
    placeholder: आपका हफ़्ता किस काम में निकल जाता है, और अभी आप उसके लिए क्या इस्तेमाल करते हैं?
