# Model-labelled Hindi questions, set aside: never tune on them. The format is that of advisor-questions.yaml.
whatsapp bot ka mahine ka kitna lagega: $179
चैटबॉट का १ महीने का चार्ज कितना है: $179
CRM का monthly charge कितना है: $249
aapka crm kya karta hai >> uska rate kya h: $249
SEO agent का खर्चा कितना आएगा: $299
custom llm ke kitne paise lagenge: $599
data analysis ka mahine ka kharcha kitna h: $129
starter plan ka saal bhar ka kitna hoga:
  says: $2,390
  prices: $299
enterprise plan का १ साल का price:
  says: $15,992
  prices: $1,999
aap log kitna charge karte ho:
  says: $299
  prices: $799 | $1,999 | $129 | $179 | $2,390 | $6,392 | $15,992
CRM और chatbot दोनों का कितना लगेगा:
  says:
    - $249
    - $179
ईआरपी लगवाने में कितना खर्च आता है:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
वेबसाइट बनाने का कितना लेते हो:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
क्या ५०००० रुपये में मोबाइल ऐप बन जाएगा:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
बिल एंट्री ऑटोमेट करने का खर्चा कितना होगा:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
रिफंड मिलता है क्या: पूरा रिफ़ंड | पूरा पैसा हम लौटा देंगे | पैसा वापस मिल जाएगा
क्या कोई लॉक इन पीरियड है: कभी भी कैंसल | अगला बिल नहीं आएगा
पूरे साल का एक साथ दें तो कुछ छूट मिलेगी:
  says: प्लान सस्ता पड़ता है | सालाना पेमेंट सस्ता
  prices: $299 | $799 | $1,999 | $129 | $179 | $2,390 | $6,392 | $15,992
फ्री ट्रायल है क्या: पूरा रिफ़ंड
aapka office kidhar hai: पुणे
office kitne baje tak khula rehta hai: सुबह 8 से शाम 6 बजे
आपकी email id क्या है: hello@example.com
kya aap Tally se data migrate karte ho: Tally या Excel से लाए जाते हैं | ओपनिंग बैलेंस माइग्रेट | Tally से माइग्रेशन
hamara hisab tally me hai uske sath chalega kya: Tally, Zoho | Tally या Excel से | Tally में हैं
erpnext me har user ka license lena padta hai kya: लाइसेंस फ़ीस नहीं लगती
चैटबॉट कितने दिन में चालू हो जाएगा: 2 से 4 हफ़्ते
lagaya hua paisa kitne mahine me vasool hoga:
  says: 6 से 18 महीने
  prices: $299 | $799 | $1,999 | $129 | $179
bot hindi me jawab deta hai kya: हिंदी, मराठी
बॉट ग्राहक को ऑर्डर का स्टेटस बता सकता है क्या: डिस्पैच या सीरियल नंबर
हमारा कारखाना है हमारे लिए क्या है आपके पास: मशीन शॉप | बिल ऑफ़ मटीरियल | OEM के शेड्यूल | पार्ट की एक फ़ैमिली
msme supplier ka payment time pe ho iske liye kuch hai: उद्यम स्टेटस | MSME बिलों
source code किसका रहेगा: सोर्स कोड, डॉक्यूमेंटेशन और पासवर्ड सौंप
kya aap mobile app bhi banate ho: मोबाइल ऐप | Android और iOS
mera data apki site se delete karwana hai: डेटाबेस से हटा देते हैं | कहने पर मिटा देते हैं | पहले मिटा देते हैं | उस पर कार्रवाई
tum insaan ho ya bot: ऑटोमैटिक सर्च हूँ
ok धन्यवाद: आपका स्वागत है
school की fees और admission के लिए software है:
  page: /industries/education
मैं ठेकेदार हूँ RA bill बनाने में मदद मिलेगी:
  page: /industries/construction
aapke yaha job milegi kya:
  page: /culture
gym ki membership renewal ke liye kuch hai:
  page: /industries/fitness
builder hu rera ke liye kuch hai kya:
  page: /industries/realestate
kal ka match kaun jeeta:
  declines: true
iPhone १५ की कीमत क्या है:
  declines: true
मुंबई की ट्रेन कितने बजे है:
  declines: true
सिर दर्द की दवा बताओ:
  declines: true
