# Translated from version 1159f76e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
annualBadge: 20% बचत

plans:
  - id: starter
    name: Starter
    description: रोजचे एखादे काम पहिल्यांदाच सिस्टीमकडे सोपवणाऱ्या छोट्या व्यवसायासाठी.
    features:
      - सोशल मीडिया ऑटोमेशन
      - तुमच्या वेबसाइटसाठी सपोर्ट बॉट
      - प्रत्येक टूलच्या कामाचा मासिक रिपोर्ट
      - ईमेलवर मदत
      - टूल बंद पडल्यास [[support]] सपोर्ट
    cta: Starter निवडा
  - id: professional
    name: Professional
    description: सेल्स, मार्केटिंग आणि सपोर्ट एकाच रेकॉर्डवरून चालवू पाहणाऱ्या वाढत्या टीमसाठी.
    features:
      - Starter मधले सगळे
      - AI CRM
      - AI SEO एजंट
      - AI डेटा ॲनालिसिस
      - फोन आणि ईमेलवर प्राधान्याने मदत
    cta: Professional निवडा
  - id: enterprise
    name: Enterprise
    description: अनेक विभाग, स्वतःचा डेटा आणि स्वतःचे नियम असलेल्या कंपनीसाठी.
    features:
      - Professional मधले सगळे
      - तुमच्या कागदपत्रांवर चालणारे कस्टम LLM
      - Airtable आणि ERP इंटिग्रेशन
      - तुमच्यासाठी नेमलेला अकाउंट मॅनेजर
    cta: Enterprise बद्दल विचारा

tools:
  - id: social-media
    name: सोशल मीडिया ऑटोमेशन
    alsoCalled: सोशल मीडिया, सोशल मिडिया, सोशल पोस्ट, इन्स्टाग्राम पोस्ट, फेसबुक पोस्ट, लिंक्डइन पोस्ट, पोस्ट शेड्युलिंग, सोशल मीडिया मॅनेजमेंट, social media automation, social media, social posts, Instagram posts, Facebook posts, LinkedIn posts, post scheduling, social media management, SMM
    description: आठवड्याच्या पोस्ट एकदम लिहून शेड्युल करते. मंजुरी तुम्ही द्यायची.
  - id: seo-agent
    name: AI SEO एजंट
    alsoCalled: एसईओ, एसईओ एजंट, सर्च इंजिन ऑप्टिमायझेशन, गुगल रँकिंग, SEO, SEO agent, search engine optimisation, Google ranking
    description: तुमच्या हातून सुटणारे सर्च शोधतो आणि त्यांना उत्तर देणाऱ्या पेजचे ड्राफ्ट लिहितो.
  - id: crm
    name: AI CRM
    alsoCalled: सीआरएम, लीड मॅनेजमेंट, कस्टमर रिलेशनशिप मॅनेजमेंट, CRM, AI-powered CRM, lead management, customer relationship management
    description: प्रत्येक लीडची नोंद करते, क्रमवारी लावते आणि फॉलो-अपचा ड्राफ्ट लिहिते.
  - id: support-bot
    name: सपोर्ट बॉट
    alsoCalled: चॅटबॉट, चॅट बॉट, बॉट, support bot, chatbot, chat bot, bot
    description: तुमच्याच मॅन्युअलमधून उत्तर देतो, आणि गरज असेल तेव्हा माणसाकडे सोपवतो.
  - id: custom-llm
    name: कस्टम LLM
    alsoCalled: कस्टम एलएलएम, एलएलएम, प्रायव्हेट मॉडेल, खाजगी मॉडेल, प्रायव्हेट AI, प्रायव्हेट ChatGPT, स्वतःचे ChatGPT, कस्टम मॉडेल, लँग्वेज मॉडेल, custom LLM, private model, private AI, private ChatGPT, own ChatGPT, private GPT, custom GPT, custom model, language model
    description: तुमच्या कागदपत्रांवरून काम करणारे प्रायव्हेट लँग्वेज मॉडेल.
  - id: data-analysis
    name: AI डेटा ॲनालिसिस
    alsoCalled: ॲनालिसिस, ॲनालिटिक्स, डेटा विश्लेषण, डेटा ॲनालिस्ट, बिझनेस इंटेलिजन्स, data analysis, analytics, analysis, data analyst, business intelligence
    description: तुमच्या आकड्यांबद्दल प्रश्न विचारा. चार्ट आणि त्यामागचा हिशोब मिळतो.
  - id: airtable
    name: Airtable इंटिग्रेशन
    description: सगळे मिळून वापरत असलेल्या स्प्रेडशीटच्या जागी आपोआप माहिती भरणारे ॲप.

terms:
  - title: "[[refund-days]] दिवसांत पूर्ण रिफंड"
    text: पहिल्या [[refund-days]] दिवसांत काम होत नाही असे दिसले तर आम्हाला सांगा. प्लॅन किंवा टूलसाठी भरलेले सगळे पैसे आम्ही परत करतो.
  - title: कधीही रद्द करा
    text: थांबवायला सांगितलेत की पुढचे बिल येत नाही. ज्या महिन्याचे किंवा वर्षाचे पैसे भरले आहेत, ते संपेपर्यंत सेवा चालू राहते.
  - title: मोफत ऑनबोर्डिंग
    text: आम्ही तुमची अकाउंट जोडतो, कागदपत्रे लोड करतो आणि हे कसे वापरायचे ते तुमच्या टीमला दाखवतो.

paymentPlan:
  title: "[[payment-threshold]] पेक्षा मोठ्या प्रोजेक्टचे पेमेंट टप्प्याटप्प्याने"
  stages:
    - when: ॲडव्हान्स
    - when: ठरलेल्या टप्प्यांवर
    - when: काम पूर्ण झाल्यावर
