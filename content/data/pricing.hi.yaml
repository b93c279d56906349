# Translated from version 1159f76e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
annualBadge: 20% बचाएँ

plans:
  - id: starter
    name: Starter
    description: छोटे बिज़नेस के लिए, जो पहली बार रोज़ का कोई काम किसी की टेबल से हटा रहा है।
    features:
      - सोशल मीडिया ऑटोमेशन
      - आपकी वेबसाइट के लिए सपोर्ट बॉट
      - हर टूल के काम की मासिक रिपोर्ट
      - ईमेल पर मदद
      - टूल रुक जाए तो [[support]] सपोर्ट
    cta: Starter चुनें
  - id: professional
    name: Professional
    description: बढ़ती टीम के लिए, जो सेल्स, मार्केटिंग और सपोर्ट को एक ही रिकॉर्ड से चलाना चाहती है।
    features:
      - Starter का सब कुछ
      - AI CRM
      - AI SEO एजेंट
      - AI डेटा एनालिसिस
      - फ़ोन और ईमेल पर सबसे पहले मदद
    cta: Professional चुनें
  - id: enterprise
    name: Enterprise
    description: ऐसी कंपनी के लिए, जिसके कई विभाग हैं, अपना डेटा है और अपने नियम हैं।
    features:
      - Professional का सब कुछ
      - आपके डॉक्यूमेंट पर कस्टम LLM
      - Airtable और ERP इंटीग्रेशन
      - आपके लिए एक तय अकाउंट मैनेजर
    cta: Enterprise के बारे में पूछें

tools:
  - id: social-media
    name: सोशल मीडिया ऑटोमेशन
    alsoCalled: सोशल मीडिया, सोशल पोस्ट, इंस्टाग्राम पोस्ट, फ़ेसबुक पोस्ट, फेसबुक पोस्ट, लिंक्डइन पोस्ट, पोस्ट शेड्यूलिंग, सोशल मीडिया मैनेजमेंट, social media automation, social media, social posts, Instagram posts, Facebook posts, LinkedIn posts, post scheduling, social media management, SMM
    description: हफ़्ते भर की पोस्ट एक साथ लिखता और शेड्यूल करता है, ताकि आप अप्रूव कर दें।
  - id: seo-agent
    name: AI SEO एजेंट
    alsoCalled: एसईओ, एसईओ एजेंट, सर्च इंजन ऑप्टिमाइज़ेशन, गूगल रैंकिंग, SEO, SEO agent, search engine optimisation, Google ranking
    description: जो सर्च आपसे छूट रही हैं उन्हें ढूँढता है, और उनके जवाब वाले पेज ड्राफ़्ट करता है।
  - id: crm
    name: AI CRM
    alsoCalled: सीआरएम, लीड मैनेजमेंट, कस्टमर रिलेशनशिप मैनेजमेंट, AI-powered CRM, lead management, customer relationship management
    description: हर लीड दर्ज करता है, उसे रैंक देता है और फ़ॉलो-अप ड्राफ़्ट करता है।
  - id: support-bot
    name: सपोर्ट बॉट
    alsoCalled: चैटबॉट, चैट बॉट, बॉट, चैटबोट, चैट बोट, बोट, support bot, chatbot, chat bot, bot
    description: आपके अपने मैनुअल से जवाब देता है, और ज़रूरत होने पर बात इंसान को सौंप देता है।
  - id: custom-llm
    name: कस्टम LLM
    alsoCalled: एलएलएम, कस्टम एलएलएम, प्राइवेट मॉडल, प्राइवेट AI, प्राइवेट ChatGPT, अपना ChatGPT, खुद का ChatGPT, कस्टम मॉडल, लैंग्वेज मॉडल, apna ChatGPT, khud ka ChatGPT, custom LLM, private model, private AI, private ChatGPT, own ChatGPT, private GPT, custom GPT, custom model, language model
    description: आपके डॉक्यूमेंट से काम करने वाला प्राइवेट लैंग्वेज मॉडल।
  - id: data-analysis
    name: AI डेटा एनालिसिस
    alsoCalled: एनालिटिक्स, एनालिसिस, डाटा एनालिसिस, डेटा विश्लेषण, डेटा एनालिस्ट, बिज़नेस इंटेलिजेंस, data analysis, analytics, analysis, data analyst, business intelligence
    description: आपके आँकड़ों पर पूछे सवाल का चार्ट बनाता है, और उसका हिसाब भी दिखाता है।
  - id: airtable
    name: Airtable इंटीग्रेशन
    description: शेयर की हुई स्प्रेडशीट की जगह ऐसा ऐप, जो अपने आप भरता जाता है।

terms:
  - title: "[[refund-days]] दिन में पूरा रिफ़ंड"
    text: पहले [[refund-days]] दिन में काम न बने, तो हमें बताइए। प्लान या टूल के लिए दिया आपका पूरा पैसा हम लौटा देंगे।
  - title: कभी भी कैंसल करें
    text: हमें बंद करने को कह दीजिए, अगला बिल नहीं आएगा। जिस महीने या साल का पेमेंट हो चुका है, वह पूरा चलेगा।
  - title: फ़्री ऑनबोर्डिंग
    text: हम आपके अकाउंट जोड़ते हैं, आपके डॉक्यूमेंट लोड करते हैं और आपकी टीम को चलाना सिखाते हैं।

paymentPlan:
  title: "[[payment-threshold]] से ऊपर के प्रोजेक्ट का पेमेंट किस्तों में होता है"
  stages:
    - when: एडवांस
    - when: माइलस्टोन पर
    - when: काम पूरा होने पर
