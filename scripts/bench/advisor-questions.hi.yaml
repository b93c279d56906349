# Model-labelled Hindi questions for `npm run bench advisor`, in the format of advisor-questions.yaml.
सपोर्ट बॉट कितने का है: $179
chatbot ka price kya hai: $179
वेबसाइट के लिए चैटबोट का रेट बताओ: $179
chatbot की कीमत क्या है: $179
suport bot kitne me milega bhai: $179
सपोर्ट बॉट क्या करता है >> इसकी कीमत कितनी है: $179
crm kitne ka hai: $249
सीआरएम का दाम क्या है: $249
seo agent ki kimat batao: $299
एसईओ के लिए कितना पैसा लेते हो: $299
सोशल मिडिया ऑटोमेशन की फीस कितनी है: $199
instagram post wale tool ka kya charge hai: $199
private ChatGPT कितने में पड़ेगा: $599
डाटा एनालिसिस टूल की किमत: $129
airtable wala app kitne ka padega: $149
स्टार्टर प्लान कितने का है:
  says: $299
  prices: $2,390
Professional plan का रेट क्या है:
  says: $799
  prices: $6,392
प्रोफेशनल प्लान का महीने का कितना देना होगा:
  says: $799
  prices: $6,392
starter plan kitne ka hai >> aur professional:
  says: $799
  prices: $6,392
सबसे सस्ता प्लान कौनसा है:
  says: $299
  prices: $2,390
आपके रेट क्या हैं:
  says: $299
  prices: $799 | $1,999 | $129 | $179 | $2,390 | $6,392 | $15,992
starter aur professional me kya fark hai:
  says:
    - $299
    - $799
  prices: $2,390 | $6,392
स्टार्टर प्लान में क्या क्या मिलता है:
  says: वेबसाइट के लिए सपोर्ट बॉट
  prices: $299 | $2,390
ERPNext ka kharcha kitna aayega:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
२५ users के लिए ERPNext की कीमत क्या होगी:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
erp software kitne ka padta hai:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
android app banwane me kitna paisa lagega:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
dealer portal बनाने का खर्च बताइए:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
erpnext kya hai >> iska price kitna hai:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
80 logo ke payroll software ka rate kya hoga:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
crm ko tally se jodne ka kitna loge:
  says: कोटेशन पहली फ़्री कॉल के बाद | टीम आपको कोटेशन दे सकती है
  team: true
pasand nahi aaya to paisa wapas milega kya: पूरा रिफ़ंड | पूरा पैसा हम लौटा देंगे | पैसा वापस मिल जाएगा
३० दिन में refund मिलेगा ना: पूरा रिफ़ंड | पूरा पैसा हम लौटा देंगे | पैसा वापस मिल जाएगा
beech me band karna ho to cancel kar sakte hai kya: कभी भी कैंसल | अगला बिल नहीं आएगा
एडवांस कितना देना पड़ेगा:
  says: 30% एडवांस
  prices: $10,000
payment kisto me kar sakte hai kya:
  says: 30% एडवांस
  prices: $10,000
price में GST शामिल है या अलग से:
  says: टैक्स अलग से | जहाँ टैक्स लागू है
  prices: $299 | $799 | $1,999 | $129 | $179
koi hidden charge to nahi hai na: चार्ज अलग हैं
bina plan ke sirf ek tool le sakte hai kya:
  says: हर टूल अकेले भी चलता है | सिर्फ़ एक टूल भी खरीद
  prices: $299 | $799 | $1,999 | $129 | $179
आपका ऑफिस कहाँ है: पुणे
office का address भेजो: पुणे
शनिवार को खुले रहते हो क्या: सुबह 8 से शाम 6 बजे
आपका फोन नंबर क्या है: +91 00000 00000
apka contact no do: +91 00000 00000
मैसेज भेजने पर जवाब कब तक आएगा: 2 घंटे | 24 घंटे
demo kaise book kare: डेमो बुक करने के लिए
टैली का पुराना डाटा नए सिस्टम में आ जाएगा क्या: Tally या Excel से लाए जाते हैं | ओपनिंग बैलेंस माइग्रेट | Tally से माइग्रेशन
Excel से ERPNext में data ला सकते हो: Tally या Excel से लाए जाते हैं | ओपनिंग बैलेंस माइग्रेट | Tally से माइग्रेशन
क्या आपका सिस्टम Zoho से जुड़ सकता है: Tally, Zoho | Zoho Desk
ई वे बिल और जीएसटी रिटर्न बनता है क्या इसमें: ई-वे बिल
ERPNext लगाने में कितने दिन लगेंगे: 8 से 16 हफ़्ते
erp chalu hone me kitna time lagta h: 8 से 16 हफ़्ते
bot ka price kya hai >> kitne din me ready hoga: 2 से 4 हफ़्ते
एक प्रोजेक्ट पूरा होने में कितना टाइम लगता है: 2 से 4 हफ़्ते | 8 से 16 हफ़्ते
लागत कितने समय में निकल आती है:
  says: 6 से 18 महीने
  prices: $299 | $799 | $1,999 | $129 | $179
क्या बॉट हिंदी और मराठी में बात कर सकता है: हिंदी, मराठी
क्या bot WhatsApp पर चलेगा: WhatsApp Business | वेबसाइट और WhatsApp
agar bot ko jawab nahi pata ho to kya hoga: टिकट खोल | स्टाफ़ को सौंप देता है
bot के ticket Freshdesk में जाएंगे क्या: Freshdesk
meri auto parts ki factory hai aap kya kar sakte ho: मशीन शॉप | बिल ऑफ़ मटीरियल | OEM के शेड्यूल | पार्ट की एक फ़ैमिली
job work के challan track होंगे क्या: हर लॉट चालान पर | खुले चालानों | जॉब वर्क चालान
खराब पार्ट की शिकायत आए तो बैच का पता चलेगा क्या: किस बैच का है
हमारा डाटा सुरक्षित रहेगा ना: गोपनीय और सुरक्षित | कनेक्शन एन्क्रिप्टेड
hamara data leak to nahi hoga: गोपनीय और सुरक्षित | कनेक्शन एन्क्रिप्टेड
ai ne galti kar di to kya hoga: ड्राफ़्ट के रूप में सेव | हर स्टेप का लॉग
क्या स्टाफ को ट्रेनिंग भी देते हो: टीम को ट्रेनिंग | स्टाफ़ को ट्रेनिंग | चलाना सिखाते हैं | काम के हिसाब से ट्रेनिंग
AI से मेरे business में कौन से काम हो सकते हैं: परचेज़ बिल टाइप करना | टाइपिंग, फ़ॉलो-अप
छोटे बिजनेस के साथ काम करते हो क्या: छोटा बिज़नेस आम तौर पर | छोटे बिज़नेस के लिए
नमस्ते जी: किसी प्रोडक्ट, कीमत या ऐसे काम
namaste sir kaise ho: किसी प्रोडक्ट, कीमत या ऐसे काम
मुझे किसी आदमी से बात करनी है:
  says: कोई व्यक्ति 24 घंटे | +91 00000 00000
  team: true
bahut shukriya: आपका स्वागत है
हॉस्पिटल के लिए कुछ है क्या:
  page: /industries/healthcare | /case-studies/mswaasth-insurance-claims
mera clinic hai opd booking ka kuch hoga kya:
  page: /industries/healthcare
हम कोचिंग क्लास चलाते हैं हमारे लिए क्या है:
  page: /industries/education
restaurant ke liye kya kar sakte ho:
  page: /industries/restaurant
आपकी टीम में कितने लोग हैं:
  page: /about | /culture
company ka founder kaun hai:
  page: /about
Enertech के लिए आपने क्या बनाया था:
  page: /case-studies/enertech-support-bot
पुराने काम की कोई केस स्टडी दिखाओ:
  page: /portfolio | /proven-track-record | /about | /case-studies/enertech-support-bot | /case-studies/crm-erp-setup | /case-studies/hrms-implementation | /case-studies/vendor-negotiation-bot | /case-studies/government-appeals-ocr | /case-studies/mswaasth-insurance-claims
सहकारी बैंक के लिए काम करते हो क्या:
  page: /industries/banking
CRM में IndiaMART की leads आएंगी क्या:
  page: /ai-crm
हमारी ट्रैवल एजेंसी है वीजा फाइल चेक हो सकती है क्या:
  page: /industries/travel
आज पुणे में मौसम कैसा है:
  declines: true
पनीर बटर मसाला कैसे बनाते हैं:
  declines: true
sone ka bhav kya hai aaj:
  declines: true
भारत के प्रधानमंत्री कौन हैं:
  declines: true
ek mast shayari sunao:
  declines: true
aadhar card me naam kaise badle:
  declines: true
अच्छी movie बताओ Netflix पर:
  declines: true
