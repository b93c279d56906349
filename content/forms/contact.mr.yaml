# Translated from version e4f1b56e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
title: आम्हाला मेसेज पाठवा
submit: मेसेज पाठवा
fields:
  - { name: name, label: नाव }
  - { name: email, label: ईमेल, placeholder: you@company.com }
  - { name: company, label: कंपनी }
  - name: message
    label: मेसेज
    placeholder: कोणत्या कामात तुमचा आठवडा जातो, आणि त्यासाठी सध्या काय वापरता?
