# Translated from version 55099f6e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
shell:
  skip: थेट मजकुराकडे जा
  home: होम
  mainMenu: मुख्य मेनू
  footerMenu: तळाचा मेनू
  openMenu: मेनू उघडा
  closeMenu: मेनू बंद करा
  darkTheme: डार्क थीम
  backToTop: परत वर जा
  contactBar: संपर्क करा
  call: कॉल
  chat: चॅट
  newTab: नवीन टॅबमध्ये उघडते
  notifications: सूचना
  closeToast: सूचना बंद करा
  copyright: © {year} [[legal-name]]. सर्व हक्क राखीव.
  draft: ड्राफ्ट. हे पेज फक्त प्रीव्ह्यूमध्ये दिसते.
  scheduled: तारीख ठरली आहे. हा लेख {date} रोजी प्रसिद्ध होईल.

notFound:
  title: अरेच्चा! पेज सापडले नाही
  text: या पत्त्यावर काहीच नोंद नाही. पेज दुसरीकडे हलवले असेल, किंवा लिंक टाइप करताना चूक झाली असेल.
  home: होम पेजवर परत जा

error:
  title: अचानक काहीतरी बिघडले!
  reload: पेज पुन्हा लोड करा

labels:
  sample: नमुना
  popular: सर्वात लोकप्रिय
  example: हे एक उदाहरण आहे. निळ्या रंगातले काम सिस्टीमचे.
  perMonth: दरमहा
  table: तक्ता
  related: हेही पाहा
  numbers: [शून्य, एक, दोन, तीन, चार, पाच, सहा, सात, आठ, नऊ, दहा, अकरा, बारा]
  announcement: घोषणा
  footnotes: तळटीपा
  footnoteBack: संदर्भ {number} कडे परत जा
  play: "{provider} वर पाहा"

closing:
  title: तुमचा आठवडा कशात जातो, ते सांगा.
  text: ते काम मशीनकडे द्यावे का, हे एका कॉलमध्ये कळते. आमचे उत्तर यायला जास्तीत जास्त [[reply-time]] लागतात.
  action:
    label: मोफत सल्ला घ्या

contact:
  email: ईमेल
  phone: फोन
  address: ऑफिस
  hours: वेळ
  whatsapp: WhatsApp

languages:
  label: भाषा
  untranslated: हे पेज फक्त इंग्रजीत आहे.
  mark: EN
  markName: इंग्रजीत
  home: होम पेजवर जा

consent:
  title: कुकीज
  question: कोणत्या पेजमुळे आणि जाहिरातींमुळे चौकशी येते हे समजण्यासाठी आम्ही {services} च्या कुकीज वापरू का?
  accept: चालेल
  decline: नको
  settings: कुकी सेटिंग्ज
  none: ही साइट कुकीज ठेवत नाही आणि इथे कोणताही ट्रॅकर नाही.
  noneInFull: ही साइट कुकीज ठेवत नाही. इथे जाहिराती, बाहेरचे ॲनालिटिक्स किंवा इतर कोणतेही ट्रॅकर नाहीत. साइटचे फॉन्ट, चित्रे आणि स्क्रिप्ट सगळे आमच्याकडूनच येतात.
  tags: तुम्ही परवानगी दिली तरच ही साइट {services} च्या कुकीज वापरते.
  tagsInFull: आम्ही विचारल्यावर तुम्ही परवानगी दिली, तर तुमचा ब्राउझर {services} लोड करतो. त्यातून कोणत्या पेजमुळे आणि जाहिरातींमुळे चौकशी येते ते आम्हाला कळते. मग Google दोन वर्षांपर्यंत टिकणाऱ्या कुकीज ठेवते. तुमचा IP ॲड्रेस, डिव्हाइसचा तपशील, तुम्ही उघडलेल्या पेजचे पत्ते आणि तुम्ही फॉर्म पाठवला ही गोष्ट Google ला कळते, पण फॉर्ममधली तुमची उत्तरे कळत नाहीत. ही माहिती ते भारताबाहेर ठेवू शकते. तुम्ही परवानगी देईपर्यंत तिकडे काहीही जात नाही. परवानगी मागे घ्यायची असेल तर कोणत्याही पेजच्या तळाशी “{settings}” दाबा. मग टॅग थांबतात आणि या साइटवरच्या त्यांच्या कुकीज पुसल्या जातात. तुमचे उत्तर तुम्ही पुसेपर्यंत ब्राउझरच्या लोकल स्टोरेजमध्ये राहते.

counting:
  visits: कोणती पेज वाचली जातात हे समजण्यासाठी आम्ही आमच्याच सर्व्हरवर भेटी मोजतो. पेज उघडले की तुमचा ब्राउझर त्याचा पत्ता आणि तुमची भेट कुठून सुरू झाली ते आम्हाला कळवतो. ते पेज, तुम्ही जिथून आलात ती साइट आणि कॅम्पेनचे नाव असल्यास ते, यांच्या त्या दिवसाच्या बेरजेत आम्ही एक मिळवतो, आणि या बेरजा जास्तीत जास्त {months} महिने ठेवतो. या मोजणीसाठी कुकी वापरली जात नाही. IP ॲड्रेस, डिव्हाइसचा तपशील किंवा एक व्यक्ती दुसरीपासून वेगळी ओळखता येईल असे काहीही साठवले जात नाही. तुमचा ब्राउझर Do Not Track किंवा Global Privacy Control पाठवत असेल, तर तुमची भेट मोजली जात नाही.
  noVisits: आम्ही भेटी मोजत नाही, आणि कोणती पेज वाचली जातात याची नोंदही ठेवत नाही.
  unanswered: साइटवर काय कमी आहे हे समजण्यासाठी, सल्लागाराला उत्तर देता न आलेला प्रश्न, काहीच न सापडलेला सर्च आणि पेज नसलेला पत्ता यांचे शब्द आम्ही ठेवतो. आधी त्यातले ईमेल आणि फोन नंबर काढून टाकतो, आणि उरलेला मजकूर तारखेसह साठवतो. तो कोणी पाठवला याबद्दल काहीही ठेवत नाही. {days} दिवसांनी तो आपोआप पुसला जातो. तुमचा ब्राउझर Do Not Track किंवा Global Privacy Control पाठवत असेल, तर यातले काहीही ठेवले जात नाही.
  noUnanswered: सल्लागाराला उत्तर देता न आलेले प्रश्न किंवा काहीच न सापडलेले सर्च यांची नोंद आम्ही ठेवत नाही.

team:
  superpower: खासियत
  funFact: गमतीची गोष्ट

products:
  label: AI प्रॉडक्ट
  parent:
    label: प्रॉडक्ट्स
  actions:
    - label: डेमो बुक करा
      link: "/contact?subject=डेमो: {title}"
    - label: मोफत AI ऑडिट बुक करा
      link: "[[booking]]"
  relatedTitle: याच्या जोडीला काय उपयोगी पडेल

services:
  label: सेवा
  parent:
    label: सेवा
  actions:
    - label: मोफत सल्ला घ्या
      link: "[[booking]]"
    - label: आमचे काम पाहा
      link: /portfolio
  relatedTitle: पुढे काय पाहाल

claims:
  label: "[[company]] का?"
  parent:
    label: आमच्याबद्दल
  actions:
    - label: मोफत सल्ला घ्या
      link: "[[booking]]"
    - label: आमचे काम पाहा
      link: /portfolio
  relatedTitle: स्वतःच पाहा

industries:
  label: उद्योग
  parent:
    label: उद्योग
  actions:
    - label: मोफत AI ऑडिट बुक करा
      link: "[[booking]]"
    - label: प्रश्न विचारा
      link: /contact?subject={title}
  relatedTitle: या व्यवसायाला काय उपयोगी पडेल

caseStudies:
  label: केस स्टडी
  parent:
    label: केस स्टडी
  actions:
    - label: अशाच प्रोजेक्टबद्दल बोला
      link: /contact?subject={title} सारखा प्रोजेक्ट
  relatedTitle: पुढे काय पाहाल
  back:
    label: पोर्टफोलिओकडे परत
  client: क्लायंट
  builtWith: वापरलेली टेक्नॉलॉजी
  categories:
    ai: AI
    erp: ERP

articles:
  parent:
    label: लेख
  search: लेख शोधा...
  filter: लेखांचे विषय
  categories:
    all:
      label: सर्व लेख
    ai:
      label: AI आणि ऑटोमेशन
    erp:
      label: ERPNext
    development:
      label: डेव्हलपमेंट
    insights:
      label: उद्योगविश्व
  tags:
    AI automation: AI ऑटोमेशन
    budgeting: बजेट
    workflows: वर्कफ्लो
    purchase bills: खरेदीची बिले
    getting started: सुरुवात
    small business: छोटा व्यवसाय
    digital transformation: डिजिटल बदल
    cash flow: कॅश फ्लो
    data migration: डेटा मायग्रेशन
    web applications: वेब ॲप्लिकेशन
    performance: स्पीड
    offline: ऑफलाइन
    security: सुरक्षा
    support bots: सपोर्ट बॉट
    customer service: ग्राहक सेवा
  featuredTitle: निवडक लेख
  allTitle: सर्व लेख
  categoryTitle: "{category} या विषयावरचे लेख"
  lists:
    category: "{name} या विषयावर आम्ही आजवर लिहिलेले सगळे लेख इथे आहेत. सर्वात नवा लेख आधी दिसेल."
    tagTitle: "{name} टॅग असलेले लेख"
    tag: "{name} हा टॅग असलेले आमचे आजवरचे सगळे लेख इथे आहेत. सर्वात नवा लेख आधी दिसेल."
    authorTitle: "{name} यांचे लेख"
    author: "{name} यांनी या साइटसाठी लिहिलेले सगळे लेख इथे आहेत. सर्वात नवा लेख आधी दिसेल."
    all: आम्ही या साइटवर आजवर प्रसिद्ध केलेले सगळे लेख इथे आहेत. सर्वात नवा लेख आधी दिसेल.
  count: "सापडलेले लेख: {count}"
  emptyTitle: एकही लेख सापडला नाही
  emptyText: दुसरा शब्द शोधून किंवा फिल्टर बदलून पाहा
  clear: सर्च पुसा
  loadFailed: पूर्ण यादी लोड झाली नाही, म्हणून फक्त नवे लेख दिसत आहेत. पेज पुन्हा लोड करून पाहा.
  previous: नवे
  next: जुने
  page: "{pages} पैकी पेज {page}"
  readTime: वाचायला {minutes} मिनिटे
  contents: या लेखात
  headingLink: "या भागाची लिंक: {heading}"
  relatedTitle: पुढे हे वाचा
  contactText: हाच हिशोब तुमचे आकडे घेऊन करायचा आहे? तुमचे काम कसे चालते ते सांगा. आमचे उत्तर यायला जास्तीत जास्त [[reply-time]] लागतात.
  contact:
    label: संपर्क करा

faq:
  filter: प्रश्नांचे विषय
  categories:
    all:
      label: सर्व प्रश्न
    ai:
      label: AI आणि ऑटोमेशन
    erp:
      label: ERP
    development:
      label: डेव्हलपमेंट
    pricing:
      label: किमती
    security:
      label: सुरक्षा
  emptyTitle: एकही प्रश्न सापडला नाही
  emptyText: दुसरा विषय निवडून पाहा

pricing:
  period: बिलिंगचा कालावधी
  monthly: मासिक
  annual: वार्षिक
  perMonthAnnually: दरमहा (बिल वर्षातून एकदा)
  saving: वर्षाला {amount} बचत
  yearlyTotal: वर्षातून एकदा {amount}
  planSubject: "{plan} प्लॅन ({period})"
  learnMore: अधिक माहिती
  currency: चलन
  beforeTax: टॅक्स वेगळा
  taxAsMarked: टॅक्स दाखवल्याप्रमाणे
  compare:
    label: प्लॅनची तुलना करा
