# Translated from version 29ea526e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
editorial:
  name: "[[short-name]] एडिटोरियल टीम"
  bio: उन लोगों के नोट्स, जो हमारे प्रोजेक्ट का स्कोप तय करते हैं, उन्हें बनाते हैं और सपोर्ट देते हैं।

engineering:
  name: "[[short-name]] इंजीनियरिंग टीम"
  bio: वे डेवलपर, जो हमारे एजेंट, इंटीग्रेशन और वेब ऐप्लिकेशन बनाते और चलाते हैं।

erp:
  name: "[[short-name]] ERP टीम"
  bio: वे कंसल्टेंट, जो ERPNext सेटअप करते हैं और पहले महीने की क्लोज़िंग तक साथ रहते हैं।
