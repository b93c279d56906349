# Translated from version ee74166e340b of the original.
# Translated by a model. Delete this line once a native speaker has read it.
replies:
  from: “{source}” से
  noAnswer: यह मुझे इस साइट पर नहीं मिला। बात आपके बिज़नेस की है, तो टीम को भेज दीजिए। वे [[reply-time]] के अंदर जवाब देते हैं।
  untranslated: "इसका जवाब एक ऐसे पेज पर है, जो सिर्फ़ अंग्रेज़ी में है:"
  toolPrice: "{name} की कीमत {price} है।"
  planPrice: "{name} प्लान की कीमत {price} है, या {yearly}।"
  planHolds: "{name} में यह मिलता है: {features}।"
  noPrice: इसकी कीमत साइट पर नहीं दी गई है। टीम आपको कोटेशन दे सकती है।
  sources: स्रोत
  contact:
    label: टीम से पूछें
  meanwhile: तब तक, हमारे अपने पेजों पर मिला सबसे करीबी जवाब यह है।
  byModel: यह जवाब एक लैंग्वेज मॉडल ने नीचे दिए पेजों से लिखा है। उससे गलती हो सकती है।
  withModel: मैं ऑटोमैटिक हूँ, इंसान नहीं। मैं इस साइट में खोजता हूँ, और जो मिलता है उससे जवाब एक लैंग्वेज मॉडल लिख सकता है। ऐसे जवाब पर यह लिखा होता है, और साथ में उसके पेजों के लिंक होते हैं। [[company]] के लोग संपर्क फ़ॉर्म के ज़रिए जवाब देते हैं।
  carried:
    title: "मैंने आपकी वेबसाइट पर यह पूछा था:"
    question: "सवाल: {question}"
    answer: "जवाब: {answer}"
  smallTalk:
    - when: आप कौन हो, आप कौन हैं, तुम कौन हो, कौन हो, कौन बोल रहा है, कौन बात कर रहा है, किससे बात, आपका नाम, तुम्हारा नाम, बॉट हो, आप बॉट हैं, यह बॉट है, ये बॉट है, रोबोट हो, आप रोबोट हैं, चैटबॉट हो, इंसान हो, आप इंसान हैं, आदमी हो, मशीन हो, आप मशीन हैं, ai हो, आप ai हैं, chatgpt हो, बॉट या इंसान, इंसान या बॉट, aap kaun ho, aap kaun hain, aap kon ho, tum kaun ho, tum kon ho, kaun ho, kon ho, kaun bol raha hai, kisse baat, aapka naam, apka naam, tumhara naam, bot ho, aap bot hain, ye bot hai, robot ho, chatbot ho, insaan ho, insan ho, aadmi ho, human ho, machine ho, ai ho, chatgpt ho, bot ya insaan, insaan ya bot, are you a bot, are you bot, is this a bot, are you a robot, is this a robot, are you a chatbot, is this a chatbot, are you ai, is this ai, are you an ai, is this an ai, are you human, are you a human, is this a human, are you real, are you a real, is this a real, are you a person, is this a person, are you a machine, are you chatgpt, is this chatgpt, are you gpt, are you an llm, are you a language model, which model are you, what model are you, am i talking, am i chatting, am i speaking, i am talking to, who are you, what are you, who is this, your name, bot or human, human or bot, is this automated
      besides: बॉट, रोबोट, चैटबॉट, इंसान, आदमी, असली, सच, सचमुच, मशीन, कंप्यूटर, जी, भाई, insaan, insan, aadmi, asli, sach, ji, bhai, bot, robot, chatbot, ai, human, real, actual, live, person, machine, computer, chatgpt, gpt
      reply: मैं इस साइट की ऑटोमैटिक सर्च हूँ, न इंसान हूँ, न लैंग्वेज मॉडल। मैं आपके सवाल से सबसे ज़्यादा मिलता हिस्सा ढूँढकर उसके पेज का लिंक देता हूँ। [[company]] के लोग संपर्क फ़ॉर्म के ज़रिए जवाब देते हैं।
    - when: इंसान, आदमी, व्यक्ति, किसी से बात, टीम से बात, लाइव एजेंट, कस्टमर केयर, प्रतिनिधि, insaan, insan, aadmi, admi, kisi se baat, team se baat, human, person, live agent, customer care, representative
      besides: असली, किसी, बात, करनी, करना, कराओ, करवाओ, कराइए, चाहिए, अभी, आज, जी, asli, kisi, baat, bat, karni, karna, karao, karwao, karaiye, chahiye, abhi, aaj, ji, real, live, actual, want, need, like, now, today
      reply: ज़रूर। अपना ईमेल पता दे दीजिए, [[company]] से कोई व्यक्ति [[reply-time]] के अंदर जवाब देगा। आप [[phone]] पर कॉल भी कर सकते हैं।
    - when: नमस्ते, नमस्कार, प्रणाम, राम राम, सलाम, हेलो, हैलो, हलो, हाय, गुड मॉर्निंग, सुप्रभात, कैसे हो, कैसे हैं, क्या हाल है, कोई है, टेस्ट, namaste, namastey, namaskar, pranam, ram ram, salaam, kaise ho, kaise hain, kya haal hai, koi hai, hi, hii, hiii, hello, helo, hlo, hey, good morning, good afternoon, good evening, how are you, anyone there, anybody there, are you there, test, testing
      besides: जी, सर, मैडम, भाई, साहब, टीम, आज, ji, sir, madam, bhai, sahab, aaj, team, today
      reply: नमस्ते। किसी प्रोडक्ट, कीमत या ऐसे काम के बारे में पूछिए जिसमें आपका हफ़्ता निकल जाता है। इस साइट पर उसके बारे में जो लिखा है, मैं ढूँढ दूँगा।
    - when: मदद, हेल्प, सहायता, एक सवाल है, सवाल पूछना है, कुछ पूछना है, जानकारी चाहिए, डिटेल चाहिए, और जानकारी, और बताइए, और बताओ, madad, ek sawal hai, sawal puchna hai, kuch puchna hai, jankari chahiye, jaankari chahiye, details chahiye, aur jankari, aur bataiye, aur batao, help, can you help, i have a question, i have a query, i have a doubt, need information, need info, need details, more details, more info, tell me more, interested
      reply: अपना कारोबार बताइए और वह काम जिसमें बहुत समय जाता है, जैसे "हम परचेज़ बिल Tally में टाइप करते हैं"। मैं उसका पेज ढूँढ दूँगा।
    - when: धन्यवाद, शुक्रिया, थैंक्स, थैंक यू, थैंक्यू, ठीक है, ओके, अच्छा, बढ़िया, समझ गया, समझ गई, बाय, अलविदा, dhanyavad, dhanyawad, dhanyavaad, shukriya, theek hai, thik hai, accha, acha, achha, badhiya, samajh gaya, samajh gayi, thanks, thank you, thanku, thankyou, thx, ok, okay, great, got it, bye, goodbye
      besides: बहुत, जी, सर, मैडम, भाई, मदद, जानकारी, bahut, bohot, ji, sir, madam, bhai, madad, jankari, lot, helpful, helps, help, nice, cool, fine, day
      reply: आपका स्वागत है। बात आगे बढ़ानी हो, तो पहली कॉल फ़्री है।

errors:
  tooLong: कृपया सवाल {limit} अक्षरों से छोटा रखें।
  http: "अभी जवाब नहीं मिल पाया। कृपया फिर कोशिश करें। (HTTP {status}: {statusText})"
  unreachable: सलाहकार से अभी संपर्क नहीं हो पा रहा। अपना कनेक्शन जाँचें और सवाल फिर भेजें।
  network: |-
    नेटवर्क एरर: वेबहुक से कनेक्ट नहीं हो पा रहा। कृपया जाँचें:
    1. क्या ऑटोमेशन सर्विस चालू है?
    2. क्या वेबहुक का URL सही है?
    3. क्या CORS सेटिंग चालू है?
    एरर: {message}
  other: |-
    एरर: {message}
    पूरी जानकारी के लिए कृपया ब्राउज़र कंसोल देखें।
  unexpected: माफ़ कीजिए, कुछ गड़बड़ हो गई। कृपया फिर कोशिश करें।
  empty: सलाहकार को आपका सवाल मिला, पर उसने कोई जवाब नहीं भेजा।

box:
  label: आपका सवाल
  placeholder: किसी काम या कीमत के बारे में पूछें
  hint: भेजने के लिए Enter, नई लाइन के लिए Shift+Enter।
  send: भेजें
  name: सलाहकार · ऑटोमैटिक
  greeting: नमस्ते। बताइए आपका बिज़नेस क्या करता है और समय कहाँ जाता है। मैं बताऊँगा कि आपके क्या काम आ सकता है।
  thinking: सोच रहा हूँ...
  examplesTitle: या इनमें से कोई पूछें
  examples:
    - सपोर्ट बॉट की कीमत क्या है?
    - क्या आप Tally के साथ काम कर सकते हैं?
    - क्या आप अस्पतालों के लिए काम करते हैं?
  restart: फिर से शुरू करें
  noScript: सलाहकार के लिए JavaScript ज़रूरी है। संपर्क फ़ॉर्म उसके बिना भी चलता है।

chat:
  open: चैट खोलें
  close: चैट बंद करें
  title: "[[company]] से चैट"
  subtitle: ऑटोमैटिक जवाब
  greeting: नमस्ते। हमारे प्रोडक्ट, कीमतों या काम के बारे में आप क्या जानना चाहेंगे?
  conversation: बातचीत
  you: आप
  bot: असिस्टेंट
  placeholder: अपना मैसेज लिखें...
  message: आपका मैसेज
  send: मैसेज भेजें
  typing: असिस्टेंट लिख रहा है
  reply: आपके मैसेज के लिए धन्यवाद! हमारी टीम जल्द ही आपसे संपर्क करेगी। तब तक आप हमारी सेवाएँ देख सकते हैं या हमसे सीधे संपर्क कर सकते हैं।
  wantsTeam: इंसान, आदमी, व्यक्ति, किसी से, प्रतिनिधि, लाइव एजेंट, स्टाफ़, सेल्स टीम, आपकी टीम, टीम से, कस्टमर केयर, बात करनी, बात करना, बात कराओ, बात करवाओ, बात कराइए, कॉल करो, कॉल करें, कॉल कीजिए, कॉल बैक, फ़ोन करो, फोन करो, फ़ोन करें, फोन करें, फोन कीजिए, संपर्क करें, संपर्क करो, ईमेल करें, मेल करो, insaan, insan, aadmi, kisi se, team se, call karo, call kare, call kijiye, phone karo, sampark, mail karo, person, human, someone, somebody, representative, executive, live agent, real agent, an agent, staff, salesperson, sales team, your team, the team, customer care, talk to, talk with, speak to, speak with, call me, call back, callback, contact me, email me, mail me, reach me, get in touch, baat
  emailPrompt: अपना ईमेल पता दीजिए। यह बातचीत टीम के पास चली जाएगी, ताकि वे जवाब दे सकें।
  email: ईमेल पता
  file: टीम को भेजें
  filing: भेज रहे हैं...
  filed: यह बातचीत टीम को मिल गई है। वे [[reply-time]] के अंदर {email} पर जवाब देंगे।
  correct: दूसरा ईमेल दें
  invalidEmail: कृपया सही ईमेल पता लिखें
  fileFailed: "बातचीत भेजी नहीं जा सकी। कृपया फिर कोशिश करें, या इसे इस पते पर ईमेल करें:"
  visitor: चैट विज़िटर
  subject: चैट पर बातचीत
  loadFailed: चैट लोड नहीं हो पाई। पेज रीलोड करें, या [[email]] पर लिखें।

search:
  open: साइट में खोजें
  close: सर्च बंद करें
  placeholder: साइट में खोजें...
  startTitle: यहाँ से शुरू करें
  start:
    - label: सेवाएँ
      link: /services
    - label: कीमतें
      link: /pricing
    - label: केस स्टडी
      link: /portfolio
    - label: संपर्क करें
      link: /contact
  searching: खोज रहे हैं...
  count: "{count} मिले"
  nothing: इस साइट पर “{query}” से मिलता कुछ नहीं है। कोई दूसरा शब्द लिखकर देखें।
  failed: सर्च अभी नहीं चल पा रही। अपना कनेक्शन जाँचें और फिर कोशिश करें।
  tooMany: बहुत ज़्यादा सर्च हो गईं। एक मिनट रुककर फिर कोशिश करें।
  retry: फिर कोशिश करें
  keys: ऐरो बटन से चुनें · Enter से खोलें · Esc से बंद करें
  loadFailed: सर्च लोड नहीं हो पाई। अपना कनेक्शन जाँचें और पेज रीलोड करें।
  nearest: क्या आप इनमें से कुछ ढूँढ रहे थे?
