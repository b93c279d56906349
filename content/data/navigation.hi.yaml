# Translated from version ef835f6e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
whoWeAre:
  label: हम कौन हैं
  rows:
    - title: हमारे बारे में
      description: हमने शुरुआत क्यों की, काम कौन करता है और हमारे उसूल क्या हैं।
      link: /about
    - title: हमारा कल्चर
      description: चार आदतें, जो आपको पहले हफ़्ते में ही दिखेंगी।
      link: /culture
    - title: ट्रैक रिकॉर्ड
      description: हमने क्या करके दिया है, और आप उसे कैसे परखें।
      link: /proven-track-record
  promo:
    title: "[[founded]] से [[city]] में"
    text: पहले सॉफ़्टवेयर, फिर ERP, फिर उसके अंदर काम करने वाले एजेंट।
    links:
      - label: टीम से मिलें
        link: /about#team

services:
  label: सेवाएँ
  allLabel: सभी सेवाएँ
  stackTitle: टेक्नोलॉजी
  categories:
    - name: AI और ML
      icon: brain-circuit
      solutions:
        - title: एंटरप्राइज़ AI ऑटोमेशन
          description: विभागों के बीच अप्रूवल, डॉक्यूमेंट और काम का लेन-देन।
          link: /enterprise-ai-automation
        - title: कस्टम LLM
          description: आपके डॉक्यूमेंट से काम करने वाला प्राइवेट मॉडल।
          link: /custom-llm
        - title: AI इंटीग्रेशन
          description: आपके मौजूदा सॉफ़्टवेयर में ही AI।
          link: /ai-integration
        - title: नैचुरल लैंग्वेज प्रोसेसिंग
          description: ईमेल, फ़ॉर्म और कॉन्ट्रैक्ट पढ़कर सीधे एंट्री।
          link: /nlp
        - title: सपोर्ट बॉट
          description: आपके मैनुअल से जवाब, किसी भी समय।
          link: /support-bots
        - title: AI डेटा एनालिसिस
          description: अपने आँकड़ों से सवाल पूछिए, चार्ट पाइए।
          link: /ai-data-analysis
    - name: क्लाउड और DevSecOps
      icon: cloud
      solutions:
        - title: क्लाउड होस्टिंग और माइग्रेशन
          description: सर्वर की शिफ़्टिंग, बैकअप और निगरानी।
          link: /comprehensive-it
        - title: सुरक्षा और रिलीज़
          description: एक्सेस, पैच और टेस्ट किए हुए डिप्लॉयमेंट।
          link: /comprehensive-it
        - title: प्राइवेट AI होस्टिंग
          description: आपके अपने क्लाउड अकाउंट में चलने वाले मॉडल।
          link: /custom-llm
    - name: IoT और कस्टम सॉफ़्टवेयर
      icon: cpu
      solutions:
        - title: कस्टम सॉफ़्टवेयर
          description: उस प्रोसेस के लिए, जिसमें कोई पैकेज फ़िट नहीं बैठता।
          link: /web-applications
        - title: डिवाइस का डेटा
          description: मीटर और सेंसर की रीडिंग से अलर्ट।
          link: /ai-data-analysis
        - title: वर्कफ़्लो ऑटोमेशन
          description: आपके सिस्टम आपस में जुड़े, ताकि कुछ दोबारा टाइप न हो।
          link: /ai-automation
    - name: मोबाइल ऐप
      icon: smartphone
      solutions:
        - title: फ़ील्ड और ग्राहक ऐप
          description: ऑर्डर, विज़िट और सर्विस कॉल, सब फ़ोन से।
          link: /web-applications
        - title: आपके ऐप में असिस्टेंट
          description: ऐसी मदद, जिसे ग्राहक का अकाउंट पता है।
          link: /support-bots
      stack:
        - group: iOS
        - group: Android
        - group: क्रॉस-प्लेटफ़ॉर्म
        - group: सेवाएँ
    - name: वेब और बैकएंड
      icon: server
      solutions:
        - title: वेब ऐप्लिकेशन
          description: आपके अपने डेटा पर पोर्टल और डैशबोर्ड।
          link: /web-applications
        - title: API और इंटीग्रेशन
          description: एक सिस्टम के रिकॉर्ड, दूसरे में भी हाज़िर।
          link: /ai-integration
      stack:
        - group: फ़्रंटएंड
        - group: बैकएंड
        - group: डेटाबेस
        - group: होस्टिंग
    - name: डिज़ाइन और कंसल्टिंग
      icon: pen-tool
      solutions:
        - title: AI कंसल्टिंग
          description: पहले कौन-से काम ऑटोमेट करें, और किसमें कितना खर्च है।
          link: /ai-consulting
        - title: प्रोडक्ट डिज़ाइन
          description: बनाने से पहले आपके स्टाफ़ के साथ आज़माई हुई स्क्रीन।
          link: /web-applications
      stack:
        - group: डिज़ाइन
        - group: प्रोटोटाइप
        - group: प्रोसेस मैप
        - group: नतीजों की माप
    - name: एंटरप्राइज़ सॉल्यूशन
      icon: building-2
      solutions:
        - title: ERPNext इम्प्लीमेंटेशन
          description: अकाउंट्स, स्टॉक, सेल्स और पेरोल, एक ही बही-खाते में।
          link: /erpnext
        - title: पूरी IT सेवा
          description: आपके सिस्टम, नेटवर्क और हेल्पडेस्क के लिए एक टीम।
          link: /comprehensive-it
        - title: एंटरप्राइज़ AI ऑटोमेशन
          description: अप्रूवल और ऑडिट ट्रेल वाले एजेंट।
          link: /enterprise-ai-automation
        - title: AI CRM
          description: हर लीड की एंट्री, रैंकिंग और फ़ॉलो-अप।
          link: /ai-crm
  engagement:
    label: साथ काम करने के तरीके
  engagementModels:
    - title: स्टाफ़ ऑगमेंटेशन
      description: हमारे इंजीनियर आपकी टीम में जुड़कर आपकी योजना से काम करते हैं।
      link: /contact?subject=स्टाफ़+ऑगमेंटेशन
    - title: प्रोजेक्ट के हिसाब से काम
      description: स्कोप, कीमत और तारीख तय, काम सँभालना हमारा ज़िम्मा।
      link: /contact?subject=प्रोजेक्ट+के+हिसाब+से+काम

industries:
  label: इंडस्ट्री
  allLabel: सभी इंडस्ट्री
  promo:
    title: हर कारोबार का कागज़ी काम अलग है
    text: हम आपके फ़ॉर्म, आपके सिस्टम और आप पर लागू नियमों से शुरुआत करते हैं।
    links:
      - label: वीडियो देखें
        link: "[[video]]"

insights:
  label: जानकारी
  rows:
    - title: ब्लॉग
      description: हमारे काम से ताज़ा नोट्स।
      link: /blog
    - title: लेख
      description: हल किए उदाहरणों और टेबल वाली गाइड।
      link: /articles
    - title: केस स्टडी
      description: हमारे बनाए सिस्टम, और उनसे क्या बदला।
      link: /portfolio
    - title: सवाल-जवाब
      description: खर्च, समय, डेटा और सपोर्ट पर जवाब।
      link: /faq
  promo:
    title: क्या लागत वसूल होगी?
    text: ऑटोमेशन पर खर्च करने से पहले उसके रिटर्न का हिसाब लगाइए।
    links:
      - label: तरीका पढ़ें
        link: /articles/AIRoi2024

connect:
  label: बात करें
  rows:
    - title: संपर्क करें
      description: लिखिए या कॉल कीजिए। हम [[reply-time]] के अंदर जवाब देते हैं।
      link: /contact
    - title: डेमो बुक करें
      description: प्रोडक्ट को अपने ही डॉक्यूमेंट पर चलता देखिए।
      link: /contact?subject=डेमो
    - title: हमारा पता
      description: "[[city]] में हमारा हेड ऑफ़िस।"
      link: /locations
  promo:
    title: फ़्री ऑडिट से शुरू करें
    text: हम आपके साथ एक प्रोसेस देखते हैं और बताते हैं कि उसे ऑटोमेट करने में फ़ायदा है या नहीं।
    links:
      - label: फ़्री AI ऑडिट बुक करें
        link: "[[booking]]"

links:
  - label: कीमतें
    link: /pricing

action:
  label: शुरू करें

footer:
  - title: प्रोडक्ट
    links:
      - label: सपोर्ट बॉट
        link: /support-bots
      - label: AI CRM
        link: /ai-crm
      - label: कस्टम LLM
        link: /custom-llm
      - label: सोशल मीडिया ऑटोमेशन
        link: /social-media-automation
      - label: SEO एजेंट
        link: /seo-agent
      - label: कीमतें
        link: /pricing
  - title: सेवाएँ
    links:
      - label: एंटरप्राइज़ AI
        link: /enterprise-ai-automation
      - label: AI ऑटोमेशन
        link: /ai-automation
      - label: ERPNext
        link: /erpnext
      - label: वेब ऐप्लिकेशन
        link: /web-applications
      - label: पूरी IT सेवा
        link: /comprehensive-it
      - label: सभी सेवाएँ
        link: /services
  - title: कंपनी
    links:
      - label: हमारे बारे में
        link: /about
      - label: हमारा कल्चर
        link: /culture
      - label: हमारा पता
        link: /locations
      - label: संपर्क करें
        link: /contact
  - title: जानकारी
    links:
      - label: केस स्टडी
        link: /portfolio
      - label: इंडस्ट्री
        link: /industries
      - label: ब्लॉग
        link: /blog
      - label: लेख
        link: /articles
      - label: सवाल-जवाब
        link: /faq

legal:
  - label: प्राइवेसी पॉलिसी
    link: /privacy
  - label: सेवा की शर्तें
    link: /terms
