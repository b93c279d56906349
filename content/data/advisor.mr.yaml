# Translated from version ee74166e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
replies:
  from: “{source}” मधून
  noAnswer: याचे उत्तर मला या साइटवर सापडले नाही. प्रश्न तुमच्या व्यवसायाबद्दल असेल तर तो टीमला पाठवा. उत्तर यायला जास्तीत जास्त [[reply-time]] लागतात.
  untranslated: "याचे उत्तर ज्या पेजवर आहे, ते फक्त इंग्रजीत आहे:"
  toolPrice: "{name} ची किंमत {price} आहे."
  planPrice: "{name} प्लॅनची किंमत {price} आहे, किंवा {yearly}."
  planHolds: "{name} मध्ये हे मिळते: {features}."
  noPrice: याची किंमत साइटवर दिलेली नाही. टीम तुम्हाला कोटेशन देऊ शकते.
  sources: संदर्भ
  contact:
    label: टीमला विचारा
  meanwhile: तोपर्यंत, आमच्या साइटवरची सर्वात जवळची माहिती ही आहे.
  byModel: हे उत्तर खालच्या पेजवरून लँग्वेज मॉडेलने लिहिले आहे. त्यात चुका असू शकतात.
  withModel: मी माणूस नाही, ऑटोमॅटिक सिस्टीम आहे. मी या साइटवर शोधतो, आणि जे सापडते त्यावरून लँग्वेज मॉडेल उत्तर लिहू शकते. अशा उत्तरावर तसे नमूद असते आणि त्याच्या पेजच्या लिंक असतात. [[company]] मधली माणसे संपर्क फॉर्ममधून उत्तर देतात.
  carried:
    title: "तुमच्या वेबसाइटवर मी हे विचारले:"
    question: "प्रश्न: {question}"
    answer: "उत्तर: {answer}"
  smallTalk:
    - when: तू कोण आहेस, तू कोण, तुम्ही कोण आहात, कोण बोलतंय, कोण बोलत आहे, तू बॉट आहेस, तुम्ही बॉट आहात, हा बॉट आहे, तू रोबोट आहेस, तुम्ही रोबोट आहात, तू माणूस आहेस, तुम्ही माणूस आहात, तू मशीन आहेस, तू AI आहेस, तुम्ही AI आहात, हे AI आहे, माणूस की बॉट, बॉट की माणूस, माणूस आहे की, बॉट आहे की, तुझे नाव, तुझं नाव, मी कोणाशी बोलतोय, मी कोणाशी बोलतेय, मी कोणाशी बोलत आहे, tu kon ahes, tu kon aahes, tu kon, tumhi kon ahat, tumhi kon aahat, kon boltay, kon bolat aahe, tu bot ahes, tu bot aahes, tumhi bot ahat, tumhi bot aahat, ha bot ahe, ha bot aahe, tu robot ahes, tu robot aahes, tu manus ahes, tu manus aahes, tumhi manus ahat, tumhi manus aahat, tu ai ahes, tu ai aahes, manus ki bot, bot ki manus, tuza nav, tuze nav, tujha naav, mi konashi boltoy, mi konashi boltey, are you a bot, are you bot, is this a bot, are you a robot, is this a robot, are you a chatbot, is this a chatbot, are you ai, is this ai, are you an ai, is this an ai, are you human, are you a human, is this a human, are you real, are you a real, is this a real, are you a person, is this a person, are you a machine, are you chatgpt, is this chatgpt, are you gpt, are you an llm, are you a language model, which model are you, what model are you, am i talking, am i chatting, am i speaking, i am talking to, who are you, what are you, who is this, your name, bot or human, human or bot, is this automated
      besides: बॉट, रोबोट, चॅटबॉट, माणूस, खरा, खरंच, नक्की, मशीन, कॉम्प्युटर, manus, khara, kharach, nakki, bot, robot, chatbot, ai, human, real, actual, live, person, machine, computer, chatgpt, gpt
      reply: मी या साइटवरचा ऑटोमॅटिक सर्च आहे. मी माणूस नाही आणि लँग्वेज मॉडेलही (language model) नाही. तुमच्या प्रश्नाला सर्वात जुळणारा मजकूर शोधून मी त्याच्या पेजची लिंक देतो. [[company]] मधली माणसे संपर्क फॉर्ममधून उत्तर देतात.
    - when: माणसाशी बोलायचे, माणसाशी बोलायचं, माणसाशी, व्यक्तीशी, कोणाशी तरी बोलायचे, कोणाशी तरी बोलायचं, प्रतिनिधी, कस्टमर केअर, mansashi bolaycha, mansashi bolayche, mansashi, manasashi, konashi tari bolaycha, pratinidhi, human, person, live agent, customer care, representative
      besides: खऱ्या, प्रत्यक्ष, बोलायचे, बोलायचं, बोलू, हवा, पाहिजे, आत्ता, आज, kharya, pratyaksha, bolaycha, bolayche, bolaychay, hava, pahije, atta, aaj, real, live, actual, want, need, like, now, today
      reply: नक्की. तुमचा ईमेल आयडी द्या, [[company]] मधली व्यक्ती तुम्हाला उत्तर देईल. त्याला जास्तीत जास्त [[reply-time]] लागतील. तुम्ही [[phone]] वर फोनही करू शकता.
    - when: नमस्कार, नमस्ते, हाय, हॅलो, हेलो, राम राम, रामराम, जय महाराष्ट्र, सुप्रभात, शुभ सकाळ, गुड मॉर्निंग, कसे आहात, कसा आहेस, कोणी आहे का, कुणी आहे का, namaskar, namaskaar, namaste, ram ram, jai maharashtra, suprabhat, shubh sakal, kase ahat, kase aahat, kasa ahes, kasa aahes, koni ahe ka, koni aahe ka, hi, hii, hiii, hello, helo, hlo, hey, good morning, good afternoon, good evening, how are you, anyone there, anybody there, are you there, test, testing
      besides: सर, मॅडम, साहेब, मंडळी, टीम, आज, sir, madam, saheb, mandali, team, today
      reply: नमस्कार. एखादे प्रॉडक्ट, किंमत किंवा तुमचा आठवडा खाणारे काम याबद्दल विचारा. या साइटवर त्याबद्दल काय आहे ते मी शोधून देतो.
    - when: मदत, मदत हवी, मदत पाहिजे, मदत करा, मदत कराल का, एक प्रश्न आहे, एक शंका आहे, माहिती हवी, माहिती पाहिजे, माहिती द्या, अधिक माहिती, आणखी सांगा, अजून सांगा, madat, madat havi, madat pahije, madat kara, ek prashna ahe, ek prashna aahe, ek shanka ahe, ek shanka aahe, mahiti havi, mahiti pahije, mahiti dya, ajun sanga, help, can you help, i have a question, i have a query, i have a doubt, need information, need info, need details, more details, more info, tell me more, interested
      reply: तुमचा व्यवसाय कोणता आणि कोणत्या कामाला फार वेळ लागतो ते सांगा, उदा. “आम्ही खरेदीची बिले Tally मध्ये टाइप करतो”. त्याबद्दलचे पेज मी शोधून देतो.
    - when: धन्यवाद, आभारी आहे, आभार, थँक्स, थँक्यू, थँक यू, ठीक आहे, बरं, बरे, ओके, समजले, समजलं, कळले, कळलं, छान, बाय, dhanyavad, dhanyawad, dhanyavaad, abhari ahe, aabhari aahe, thik ahe, thik aahe, theek aahe, bara, samajla, samajle, kalala, chhan, thanks, thank you, thanku, thankyou, thx, shukriya, ok, okay, great, got it, bye, goodbye
      besides: खूप, मनापासून, मदत, माहितीबद्दल, सर, साहेब, मस्त, khup, manapasun, madat, sir, saheb, mast, lot, helpful, helps, help, nice, cool, fine, day
      reply: तुमचेही आभार. पुढे बोलायचे असेल तर पहिला कॉल मोफत आहे.

errors:
  tooLong: कृपया प्रश्न {limit} अक्षरांपेक्षा लहान ठेवा.
  http: "सध्या उत्तर मिळू शकले नाही. कृपया पुन्हा प्रयत्न करा. (HTTP {status}: {statusText})"
  unreachable: सल्लागाराशी आत्ता संपर्क होत नाही. इंटरनेट तपासा आणि प्रश्न पुन्हा पाठवा.
  network: |-
    नेटवर्कची अडचण: वेबहुकशी संपर्क होत नाही. कृपया हे तपासा:
    1. ऑटोमेशन सर्व्हिस चालू आहे का?
    2. वेबहुकचा URL बरोबर आहे का?
    3. CORS सेटिंग्ज चालू आहेत का?
    एरर: {message}
  other: |-
    एरर: {message}
    तपशिलासाठी कृपया ब्राउझरचा कन्सोल पाहा.
  unexpected: माफ करा, काहीतरी अडचण आली. कृपया पुन्हा प्रयत्न करा.
  empty: तुमचा प्रश्न सल्लागाराला मिळाला, पण उत्तर आले नाही.

box:
  label: तुमचा प्रश्न
  placeholder: काम किंवा किमतीबद्दल विचारा
  hint: पाठवण्यासाठी Enter. नव्या ओळीसाठी Shift+Enter.
  send: पाठवा
  name: सल्लागार · ऑटोमॅटिक
  greeting: नमस्कार. तुमचा व्यवसाय काय आहे आणि वेळ कशात जातो ते सांगा. काय उपयोगी पडेल ते मी दाखवतो.
  thinking: विचार करतोय...
  examplesTitle: किंवा यातले काही विचारून पाहा
  examples:
    - सपोर्ट बॉटची किंमत किती?
    - तुम्ही Tally सोबत काम करू शकता का?
    - तुम्ही हॉस्पिटलसाठी काम करता का?
  restart: पुन्हा सुरू करा
  noScript: सल्लागारासाठी JavaScript लागते. संपर्क फॉर्म त्याशिवायही चालतो.

chat:
  open: चॅट उघडा
  close: चॅट बंद करा
  title: "[[company]] सोबत चॅट"
  subtitle: ऑटोमॅटिक उत्तरे
  greeting: नमस्कार. आमची प्रॉडक्ट्स, किमती किंवा काम याबद्दल काय माहिती हवी आहे?
  conversation: संभाषण
  you: तुम्ही
  bot: असिस्टंट
  placeholder: तुमचा मेसेज लिहा...
  message: तुमचा मेसेज
  send: मेसेज पाठवा
  typing: असिस्टंट लिहीत आहे
  reply: मेसेजबद्दल धन्यवाद! आमची टीम लवकरच तुमच्याशी संपर्क करेल. तोपर्यंत तुम्ही आमच्या सेवा पाहू शकता किंवा आमच्याशी थेट संपर्क करू शकता.
  wantsTeam: माणसाशी, व्यक्तीशी, कोणाशी, कुणाशी, प्रतिनिधी, टीमशी, तुमची टीम, कस्टमर केअर, बोलायचे, बोलायचं, बोलायचंय, फोन करा, कॉल करा, संपर्क करा, ईमेल करा, मेल करा, mansashi, manasashi, konashi, kunashi, pratinidhi, team shi, bolaycha, bolayche, bolaychay, phone kara, call kara, sampark kara, mail kara, person, human, someone, somebody, representative, executive, live agent, real agent, an agent, staff, salesperson, sales team, your team, the team, customer care, talk to, talk with, speak to, speak with, call me, call back, callback, contact me, email me, mail me, reach me, get in touch, baat
  emailPrompt: तुमचा ईमेल आयडी द्या. हे संभाषण टीमकडे जाईल, म्हणजे त्यांना उत्तर देता येईल.
  email: ईमेल आयडी
  file: टीमला पाठवा
  filing: पाठवत आहोत...
  filed: हे संभाषण टीमला मिळाले आहे. {email} वर उत्तर यायला जास्तीत जास्त [[reply-time]] लागतील.
  correct: दुसरा ईमेल वापरा
  invalidEmail: कृपया योग्य ईमेल आयडी लिहा
  fileFailed: "संभाषण पाठवता आले नाही. कृपया पुन्हा प्रयत्न करा, किंवा ते इथे ईमेल करा:"
  visitor: चॅटवरून आलेली व्यक्ती
  subject: चॅटवरचे संभाषण
  loadFailed: चॅट लोड झाले नाही. पेज पुन्हा लोड करा, किंवा [[email]] वर लिहा.

search:
  open: साइटवर शोधा
  close: सर्च बंद करा
  placeholder: साइटवर शोधा...
  startTitle: इथून सुरुवात करा
  start:
    - label: सेवा
      link: /services
    - label: किमती
      link: /pricing
    - label: केस स्टडी
      link: /portfolio
    - label: संपर्क करा
      link: /contact
  searching: शोधत आहोत...
  count: "निकाल: {count}"
  nothing: या साइटवर “{query}” शी जुळणारे काही सापडले नाही. दुसरा शब्द वापरून पाहा.
  failed: सर्च आत्ता चालत नाही. इंटरनेट तपासा आणि पुन्हा प्रयत्न करा.
  tooMany: खूप वेळा सर्च झाले. एक मिनिट थांबून पुन्हा प्रयत्न करा.
  retry: पुन्हा प्रयत्न करा
  keys: बाणांनी निवडा · Enter ने उघडा · Esc ने बंद करा
  loadFailed: सर्च लोड झाला नाही. इंटरनेट तपासा आणि पेज पुन्हा लोड करा.
  nearest: तुम्ही यातले काही शोधत होता का?
