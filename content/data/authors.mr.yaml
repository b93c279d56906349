# Translated from version 29ea526e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
editorial:
  name: "[[short-name]] संपादकीय टीम"
  bio: आमचे प्रोजेक्ट आखणाऱ्या, बनवणाऱ्या आणि सांभाळणाऱ्या माणसांचे अनुभव.

engineering:
  name: "[[short-name]] इंजिनिअरिंग टीम"
  bio: आमचे एजंट, इंटिग्रेशन आणि वेब ॲप्लिकेशन बनवणारे आणि चालवणारे डेव्हलपर.

erp:
  name: "[[short-name]] ERP टीम"
  bio: ERPNext सेट करून देणारे आणि पहिला मंथ-एंड होईपर्यंत सोबत राहणारे कन्सल्टंट.
