# Translated from version ef835f6e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
whoWeAre:
  label: आम्ही कोण
  rows:
    - title: आमच्याबद्दल
      description: सुरुवात का केली, काम कोण करते आणि आमची तत्त्वे काय.
      link: /about
    - title: आमची कामाची पद्धत
      description: पहिल्याच आठवड्यात जाणवतील अशा चार सवयी.
      link: /culture
    - title: आजवरचे काम
      description: आम्ही काय करून दिले, आणि ते कसे पडताळायचे.
      link: /proven-track-record
  promo:
    title: "[[founded]] पासून [[city]] येथे"
    text: आधी सॉफ्टवेअर, मग ERP, आणि मग त्यात काम करणारे एजंट.
    links:
      - label: टीमला भेटा
        link: /about#team

services:
  label: सेवा
  allLabel: सर्व सेवा
  stackTitle: टेक्नॉलॉजी
  categories:
    - name: AI आणि ML
      icon: brain-circuit
      solutions:
        - title: एंटरप्राइझ AI ऑटोमेशन
          description: विभागांमधल्या मंजुऱ्या, कागदपत्रे आणि कामाची देवाणघेवाण.
          link: /enterprise-ai-automation
        - title: कस्टम LLM
          description: तुमच्या कागदपत्रांवरून काम करणारे प्रायव्हेट मॉडेल.
          link: /custom-llm
        - title: AI इंटिग्रेशन
          description: तुमच्या सध्याच्या सॉफ्टवेअरला AI ची जोड.
          link: /ai-integration
        - title: नॅचरल लँग्वेज प्रोसेसिंग
          description: ईमेल, फॉर्म आणि करार वाचून माहिती थेट रकान्यांत.
          link: /nlp
        - title: सपोर्ट बॉट
          description: तुमच्या मॅन्युअलमधून उत्तरे, कोणत्याही वेळी.
          link: /support-bots
        - title: AI डेटा ॲनालिसिस
          description: तुमच्या आकड्यांना प्रश्न विचारा, चार्ट मिळवा.
          link: /ai-data-analysis
    - name: क्लाउड आणि DevSecOps
      icon: cloud
      solutions:
        - title: क्लाउड होस्टिंग आणि मायग्रेशन
          description: सर्व्हर हलवणे, बॅकअप आणि देखरेख.
          link: /comprehensive-it
        - title: सुरक्षा आणि रिलीज
          description: ॲक्सेस, पॅच आणि तपासलेली डिप्लॉयमेंट.
          link: /comprehensive-it
        - title: प्रायव्हेट AI होस्टिंग
          description: तुमच्याच क्लाउड अकाउंटमध्ये चालणारी मॉडेल.
          link: /custom-llm
    - name: IoT आणि कस्टम सॉफ्टवेअर
      icon: cpu
      solutions:
        - title: कस्टम सॉफ्टवेअर
          description: कोणत्याच तयार पॅकेजमध्ये न बसणाऱ्या कामासाठी.
          link: /web-applications
        - title: डिव्हाइसचा डेटा
          description: मीटर आणि सेन्सरच्या रीडिंगवरून अलर्ट.
          link: /ai-data-analysis
        - title: वर्कफ्लो ऑटोमेशन
          description: सिस्टीम एकमेकांना जोडलेल्या, म्हणून दुहेरी टायपिंग नाही.
          link: /ai-automation
    - name: मोबाइल ॲप
      icon: smartphone
      solutions:
        - title: फील्ड स्टाफ आणि ग्राहकांसाठी ॲप
          description: ऑर्डर, व्हिजिट आणि सर्व्हिस कॉल फोनवरून.
          link: /web-applications
        - title: तुमच्या ॲपमध्ये असिस्टंट
          description: ग्राहकाचे अकाउंट माहीत असलेला मदतनीस.
          link: /support-bots
      stack:
        - group: iOS
        - group: Android
        - group: क्रॉस-प्लॅटफॉर्म
        - group: सर्व्हिसेस
    - name: वेब आणि बॅकएंड
      icon: server
      solutions:
        - title: वेब ॲप्लिकेशन
          description: तुमच्याच डेटावर चालणारी पोर्टल आणि डॅशबोर्ड.
          link: /web-applications
        - title: API आणि इंटिग्रेशन
          description: एका सिस्टीममधल्या नोंदी दुसरीलाही उपलब्ध.
          link: /ai-integration
      stack:
        - group: फ्रंटएंड
        - group: बॅकएंड
        - group: डेटाबेस
        - group: होस्टिंग
    - name: डिझाइन आणि कन्सल्टिंग
      icon: pen-tool
      solutions:
        - title: AI कन्सल्टिंग
          description: आधी कोणती कामे ऑटोमेट करायची, आणि प्रत्येकाचा खर्च किती.
          link: /ai-consulting
        - title: प्रॉडक्ट डिझाइन
          description: बनवण्याआधी तुमच्या स्टाफने वापरून पाहिलेले स्क्रीन.
          link: /web-applications
      stack:
        - group: डिझाइन
        - group: प्रोटोटाइप
        - group: प्रोसेस मॅप
        - group: मोजमाप
    - name: एंटरप्राइझ सोल्युशन
      icon: building-2
      solutions:
        - title: ERPNext इम्प्लिमेंटेशन
          description: अकाउंट्स, स्टॉक, विक्री आणि पगार एकाच हिशोबात.
          link: /erpnext
        - title: संपूर्ण IT सेवा
          description: सिस्टीम, नेटवर्क आणि हेल्पडेस्कसाठी एकच टीम.
          link: /comprehensive-it
        - title: एंटरप्राइझ AI ऑटोमेशन
          description: मंजुरी आणि ऑडिट ट्रेलसह काम करणारे एजंट.
          link: /enterprise-ai-automation
        - title: AI CRM
          description: प्रत्येक लीडची नोंद, क्रमवारी आणि फॉलो-अप.
          link: /ai-crm
  engagement:
    label: सोबत काम करण्याचे पर्याय
  engagementModels:
    - title: तुमच्या टीममध्ये आमचे इंजिनिअर
      description: आमचे इंजिनिअर तुमच्या टीममध्ये येऊन तुमच्या नियोजनानुसार काम करतात.
      link: /contact?subject=आमच्या+टीमसाठी+इंजिनिअर
    - title: प्रोजेक्टनुसार काम
      description: काम, किंमत आणि तारीख ठरलेली. व्यवस्थापन आमचे.
      link: /contact?subject=प्रोजेक्टनुसार+काम

industries:
  label: उद्योग
  allLabel: सर्व उद्योग
  promo:
    title: प्रत्येक व्यवसायाची कागदपत्रे वेगळी
    text: तुमचे फॉर्म, तुमच्या सिस्टीम आणि तुम्हाला लागू असलेले नियम, इथून आम्ही सुरुवात करतो.
    links:
      - label: व्हिडिओ पाहा
        link: "[[video]]"

insights:
  label: माहिती
  rows:
    - title: ब्लॉग
      description: आमच्या कामातले ताजे अनुभव.
      link: /blog
    - title: लेख
      description: उदाहरणे आणि तक्त्यांसह मार्गदर्शन.
      link: /articles
    - title: केस स्टडी
      description: आम्ही बनवलेल्या सिस्टीम, आणि त्यांनी काय बदलले.
      link: /portfolio
    - title: प्रश्नोत्तरे
      description: खर्च, वेळ, डेटा आणि सपोर्टबद्दलची उत्तरे.
      link: /faq
  promo:
    title: खर्च वसूल होईल का?
    text: ऑटोमेशनवर पैसे घालण्याआधी परताव्याचा हिशोब करा.
    links:
      - label: पद्धत वाचा
        link: /articles/AIRoi2024

connect:
  label: संपर्क
  rows:
    - title: संपर्क करा
      description: लिहा किंवा फोन करा. उत्तराला जास्तीत जास्त [[reply-time]].
      link: /contact
    - title: डेमो बुक करा
      description: तुमच्याच कागदपत्रावर प्रॉडक्ट चालताना पाहा.
      link: /contact?subject=डेमो
    - title: ऑफिसचा पत्ता
      description: आमचे मुख्य ऑफिस [[city]] येथे आहे.
      link: /locations
  promo:
    title: मोफत ऑडिटने सुरुवात करा
    text: तुमच्यासोबत एक काम तपासतो, आणि ते ऑटोमेट करणे फायद्याचे आहे का ते सांगतो.
    links:
      - label: मोफत AI ऑडिट बुक करा
        link: "[[booking]]"

links:
  - label: किमती
    link: /pricing

action:
  label: सुरुवात करा

footer:
  - title: प्रॉडक्ट्स
    links:
      - label: सपोर्ट बॉट
        link: /support-bots
      - label: AI CRM
        link: /ai-crm
      - label: कस्टम LLM
        link: /custom-llm
      - label: सोशल मीडिया ऑटोमेशन
        link: /social-media-automation
      - label: SEO एजंट
        link: /seo-agent
      - label: किमती
        link: /pricing
  - title: सेवा
    links:
      - label: एंटरप्राइझ AI
        link: /enterprise-ai-automation
      - label: AI ऑटोमेशन
        link: /ai-automation
      - label: ERPNext
        link: /erpnext
      - label: वेब ॲप्लिकेशन
        link: /web-applications
      - label: संपूर्ण IT सेवा
        link: /comprehensive-it
      - label: सर्व सेवा
        link: /services
  - title: कंपनी
    links:
      - label: आमच्याबद्दल
        link: /about
      - label: आमची कामाची पद्धत
        link: /culture
      - label: ऑफिसचा पत्ता
        link: /locations
      - label: संपर्क करा
        link: /contact
  - title: माहिती
    links:
      - label: केस स्टडी
        link: /portfolio
      - label: उद्योग
        link: /industries
      - label: ब्लॉग
        link: /blog
      - label: लेख
        link: /articles
      - label: प्रश्नोत्तरे
        link: /faq

legal:
  - label: प्रायव्हसी पॉलिसी
    link: /privacy
  - label: सेवेच्या अटी
    link: /terms
