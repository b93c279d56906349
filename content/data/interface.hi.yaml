# Translated from version 55099f6e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
shell:
  skip: सीधे मुख्य हिस्से पर जाएँ
  home: होम
  mainMenu: मुख्य
  footerMenu: फ़ुटर
  openMenu: मेन्यू खोलें
  closeMenu: मेन्यू बंद करें
  darkTheme: डार्क थीम
  backToTop: ऊपर जाएँ
  contactBar: संपर्क करें
  call: कॉल
  chat: चैट
  newTab: नए टैब में खुलता है
  notifications: सूचनाएँ
  closeToast: सूचना बंद करें
  copyright: © {year} [[legal-name]]. सभी अधिकार सुरक्षित।
  draft: ड्राफ़्ट। यह पेज सिर्फ़ प्रीव्यू में दिखता है।
  scheduled: शेड्यूल किया हुआ। यह लेख {date} से सबको दिखेगा।

languages:
  label: भाषा
  untranslated: यह पेज सिर्फ़ अंग्रेज़ी में है।
  mark: EN
  markName: अंग्रेज़ी में
  home: होम पेज पर जाएँ

notFound:
  title: अरे! यह पेज नहीं मिला
  text: इस पते पर कुछ दर्ज नहीं है। हो सकता है पेज कहीं और चला गया हो, या लिंक गलत टाइप हुआ हो।
  home: होम पर लौटें

error:
  title: अचानक कुछ गड़बड़ हो गई!
  reload: पेज रीलोड करें

labels:
  sample: नमूना
  popular: सबसे लोकप्रिय
  example: एक उदाहरण। नीले रंग में सिस्टम का काम है।
  perMonth: प्रति माह
  table: टेबल
  related: यह भी देखें
  numbers: [शून्य, एक, दो, तीन, चार, पाँच, छह, सात, आठ, नौ, दस, ग्यारह, बारह]
  announcement: घोषणा
  footnotes: फ़ुटनोट
  footnoteBack: संदर्भ {number} पर लौटें
  play: "{provider} पर चलाएँ"

closing:
  title: बताइए, आपका हफ़्ता किस काम में जाता है।
  text: एक कॉल में ही पता चल जाता है कि वह काम मशीन को देना चाहिए या नहीं। हम [[reply-time]] के अंदर जवाब देते हैं।
  action:
    label: फ़्री सलाह लें

contact:
  email: ईमेल
  phone: फ़ोन
  address: ऑफ़िस
  hours: समय
  whatsapp: WhatsApp

consent:
  title: कुकीज़
  question: क्या हम {services} की कुकीज़ इस्तेमाल कर सकते हैं, ताकि पता चले कि इन्क्वायरी किन पेजों और विज्ञापनों से आती है?
  accept: मंज़ूर है
  decline: मंज़ूर नहीं
  settings: कुकी सेटिंग
  none: यह साइट कोई कुकी सेट नहीं करती और इस पर कोई ट्रैकर नहीं है।
  noneInFull: यह साइट कोई कुकी सेट नहीं करती। इस पर न विज्ञापन हैं, न बाहर का एनालिटिक्स, न कोई और ट्रैकर। इसके फ़ॉन्ट, तस्वीरें और स्क्रिप्ट, सब हमारे यहाँ से ही आते हैं।
  tags: यह साइट {services} की कुकीज़ तभी इस्तेमाल करती है, जब आप मंज़ूरी दें।
  tagsInFull: हमारे पूछने पर आप मंज़ूरी देते हैं, तो आपका ब्राउज़र {services} लोड करता है, जिससे हमें पता चलता है कि इन्क्वायरी किन पेजों और विज्ञापनों से आती है। तब Google कुकीज़ सेट करता है, जो दो साल तक रह सकती हैं। उसे आपका IP एड्रेस, आपके डिवाइस की जानकारी, आपके खोले पेजों के पते और यह बात पता चलती है कि आपने फ़ॉर्म भेजा, पर फ़ॉर्म में भरे आपके जवाब नहीं। वह यह जानकारी भारत के बाहर रख सकता है। आपकी मंज़ूरी से पहले उसके पास कुछ नहीं जाता। मंज़ूरी वापस लेने के लिए किसी भी पेज के नीचे “{settings}” दबाएँ। इससे टैग बंद हो जाते हैं और इस साइट पर उनकी कुकीज़ मिटा दी जाती हैं। आपका जवाब आपके ब्राउज़र के लोकल स्टोरेज में तब तक रहता है, जब तक आप उसे मिटा न दें।

counting:
  visits: कौन-से पेज पढ़े जाते हैं, यह जानने के लिए हम अपने ही सर्वर पर विज़िट गिनते हैं। कोई पेज खुलने पर आपका ब्राउज़र हमें उसका पता बताता है, और यह भी कि आपकी विज़िट कैसे शुरू हुई। हम उस पेज की, आपको भेजने वाली साइट की और कोई कैंपेन हो तो उसके नाम की, उस दिन की गिनती में एक जोड़ देते हैं। यह गिनती हम ज़्यादा से ज़्यादा {months} महीने रखते हैं। गिनने में कोई कुकी नहीं लगती। न IP एड्रेस सेव होता है, न आपके डिवाइस की जानकारी, न ऐसी कोई और चीज़ जिससे एक विज़िटर को दूसरे से अलग पहचाना जा सके। आपका ब्राउज़र Do Not Track या Global Privacy Control भेजता है, तो आपको नहीं गिना जाता।
  noVisits: हम न विज़िट गिनते हैं, न यह दर्ज करते हैं कि कौन-से पेज पढ़े गए।
  unanswered: साइट में क्या कमी है, यह जानने के लिए हम उन सवालों के शब्द रखते हैं जिनका जवाब सलाहकार नहीं दे पाया, उन सर्च के जिनमें कुछ नहीं मिला, और उन पतों के जिन पर कोई पेज नहीं था। पहले हम उनमें से ईमेल पते और फ़ोन नंबर हटाते हैं। बाकी हिस्सा तारीख के साथ सेव होता है, भेजने वाले की किसी जानकारी के बिना। यह {days} दिन बाद अपने आप मिट जाता है। आपका ब्राउज़र Do Not Track या Global Privacy Control भेजता है, तो इनमें से कुछ नहीं रखा जाता।
  noUnanswered: जिन सवालों का जवाब सलाहकार नहीं दे पाया, या जिन सर्च में कुछ नहीं मिला, उन्हें हम दर्ज नहीं करते।

team:
  superpower: खासियत
  funFact: मज़ेदार बात

products:
  label: AI प्रोडक्ट
  parent:
    label: प्रोडक्ट
  actions:
    - label: डेमो बुक करें
      link: /contact?subject={title} का डेमो
    - label: फ़्री AI ऑडिट बुक करें
      link: "[[booking]]"
  relatedTitle: इसके साथ और क्या काम आएगा

services:
  label: सेवा
  parent:
    label: सेवाएँ
  actions:
    - label: फ़्री सलाह लें
      link: "[[booking]]"
    - label: हमारा काम देखें
      link: /portfolio
  relatedTitle: आगे क्या देखें

claims:
  label: "[[company]] ही क्यों"
  parent:
    label: हमारे बारे में
  actions:
    - label: फ़्री सलाह लें
      link: "[[booking]]"
    - label: हमारा काम देखें
      link: /portfolio
  relatedTitle: खुद देख लीजिए

industries:
  label: इंडस्ट्री
  parent:
    label: इंडस्ट्री
  actions:
    - label: फ़्री AI ऑडिट बुक करें
      link: "[[booking]]"
    - label: सवाल पूछें
      link: /contact?subject={title}
  relatedTitle: इस कारोबार में क्या काम आएगा

caseStudies:
  label: केस स्टडी
  parent:
    label: केस स्टडी
  actions:
    - label: ऐसे प्रोजेक्ट पर बात करें
      link: /contact?subject={title} जैसा प्रोजेक्ट
  relatedTitle: आगे क्या देखें
  back:
    label: पोर्टफ़ोलियो पर लौटें
  client: क्लाइंट
  builtWith: इनसे बना
  categories:
    ai: AI
    erp: ERP

articles:
  parent:
    label: लेख
  search: लेख खोजें...
  filter: लेखों के विषय
  categories:
    all:
      label: सभी पोस्ट
    ai:
      label: AI और ऑटोमेशन
    erp:
      label: ERPNext
    development:
      label: डेवलपमेंट
    insights:
      label: इंडस्ट्री की समझ
  tags:
    AI automation: AI ऑटोमेशन
    budgeting: बजेट
    workflows: वर्कफ़्लो
    purchase bills: खरीद के बिल
    getting started: शुरुआत
    small business: छोटा कारोबार
    digital transformation: डिजिटल बदलाव
    cash flow: कैश फ़्लो
    data migration: डेटा माइग्रेशन
    web applications: वेब ऐप्लिकेशन
    performance: स्पीड
    offline: ऑफ़लाइन
    security: सुरक्षा
    support bots: सपोर्ट बॉट
    customer service: ग्राहक सेवा
  featuredTitle: चुने हुए लेख
  allTitle: सभी लेख
  categoryTitle: "{category} पर लेख"
  lists:
    category: "{name} पर हमने जो भी लिखा है, सब यहाँ है। सबसे नया लेख सबसे पहले।"
    tagTitle: "{name} टैग वाले लेख"
    tag: "{name} टैग वाले हमारे सभी लेख यहाँ हैं। सबसे नया लेख सबसे पहले।"
    authorTitle: "{name} के लेख"
    author: इस साइट के लिए {name} के लिखे सभी लेख यहाँ हैं। सबसे नया लेख सबसे पहले।
    all: हमने अब तक जो भी छापा है, सब यहाँ है। सबसे नया लेख सबसे पहले।
  count: "{count} मिले"
  emptyTitle: कोई लेख नहीं मिला
  emptyText: सर्च या फ़िल्टर बदलकर देखें
  clear: सर्च हटाएँ
  loadFailed: पूरी लिस्ट लोड नहीं हो पाई, इसलिए सिर्फ़ नए लेख दिख रहे हैं। पेज रीलोड करके फिर कोशिश करें।
  previous: नए
  next: पुराने
  page: पेज {page}, कुल {pages}
  readTime: "{minutes} मिनट में पढ़ें"
  contents: इस पेज पर
  headingLink: "{heading} का लिंक"
  relatedTitle: आगे पढ़ें
  contactText: यही हिसाब अपने आँकड़ों से लगाना चाहते हैं? हमें अपनी प्रोसेस बताइए, हम [[reply-time]] के अंदर जवाब देंगे।
  contact:
    label: संपर्क करें

faq:
  filter: सवालों के विषय
  categories:
    all:
      label: सभी सवाल
    ai:
      label: AI और ऑटोमेशन
    erp:
      label: ERP
    development:
      label: डेवलपमेंट
    pricing:
      label: कीमतें
    security:
      label: सुरक्षा
  emptyTitle: कोई सवाल नहीं मिला
  emptyText: कोई दूसरा विषय चुनकर देखें

pricing:
  period: बिलिंग की अवधि
  monthly: मासिक
  annual: सालाना
  perMonthAnnually: प्रति माह (बिल सालाना)
  saving: साल में {amount} की बचत
  yearlyTotal: साल में एक बार {amount}
  planSubject: "{plan} प्लान ({period})"
  learnMore: और जानें
  currency: करेंसी
  beforeTax: टैक्स अलग से
  taxAsMarked: टैक्स जैसा साथ में लिखा है
  compare:
    label: प्लान की तुलना करें
