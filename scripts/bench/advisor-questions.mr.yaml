# Model-labelled Marathi questions for the advisor, in the format of advisor-questions.yaml.
तुमचे दर काय आहेत?: { says: $299, prices: '$799 | $1,999 | $129 | $179 | $2,390 | $6,392 | $15,992' }
sadharan kiti kharch yeil: { says: $299, prices: '$799 | $1,999 | $129 | $179 | $2,390 | $6,392 | $15,992' }
प्राइस लिस्ट पाठवा: { says: $299, prices: '$799 | $1,999 | $129 | $179 | $2,390 | $6,392 | $15,992' }
महिन्याला किती पैसे भरावे लागतील:
  { says: $299, prices: '$799 | $1,999 | $129 | $179 | $2,390 | $6,392 | $15,992' }
chatbot chi kimmat kiti aahe?: $179
WhatsApp bot साठी महिन्याला किती खर्च येईल: $179
सपोर्ट बोट ची किमत काय: $179
mazya dukanachya website sathi chatbot hava ahe, kharch kiti: $179
crm sathi mahinyala kiti paise lagtat: $249
सीआरएमचा दर काय: $249
SEO साठी किती charge करता: $299
सोशल मीडिया ऑटोमेशनला किती पैसे लागतात: $199
कस्टम एलएलएम कितीला आहे: $599
custom llm chi kimat sanga: $599
डेटा अ‍ॅनालिसिसचा खर्च किती: $129
airtable integration kitila ahe: $149
professional plan chi kimmat kay: { says: $799, prices: '$6,392' }
Enterprise plan वर्षाला किती पडतो: { says: '$15,992', prices: '$1,999' }
starter plan madhe kay kay milta: { says: वेबसाइटसाठी सपोर्ट बॉट, prices: '$299 | $2,390' }
प्रोफेशनल प्लानचे १२ महिन्यांचे किती होतील: { says: '$6,392', prices: $799 }
CRM आणि chatbot दोन्हीची किंमत सांगा: { says: [$249, $179] }
सपोर्ट बॉट काय काम करतो >> त्याची किंमत किती: $179
starter plan kitila ahe >> ani enterprise?: { says: '$1,999', prices: '$15,992' }
ERPNext chi kimmat kiti aahe?: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
२५ users साठी ERPNext चा खर्च किती: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
website banvayla kiti paise lagtil: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
डीलर पोर्टल ५०००० रुपयांत होईल का: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
payroll software cha kharch kiti yeil 60 lokansathi:
  { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
consulting chi fee kiti ahe: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
hospital sathi software kitila milel: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
ERPNext म्हणजे काय >> खर्च किती येतो: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
आवडलं नाही तर पैसे परत मिळतात का: पूर्ण रिफंड | पैसे आम्ही परत करतो | पैसे परत मिळतील
madhech band karta yeil ka plan: कधीही रद्द | पुढचे बिल येत नाही
३० दिवसांनंतर cancel केलं तर काय होईल: रिफंड मिळत नाही | संपेपर्यंत सेवा चालू राहते
advance kiti dyava lagel: { says: 30% ॲडव्हान्स, prices: '$10,000' }
varshache ekdam bharle tr discount ahe ka: स्वस्त पडत
काही छुपे चार्जेस आहेत का: चार्जेस वेगळे असतात
free trial मिळेल का: पूर्ण रिफंड
प्लॅन नको, फक्त एकच टूल घेतलं तर चालेल का:
  { says: स्वतंत्रपणे चालते | एकच टूलही घेता येते, prices: '$299 | $799 | $1,999 | $129 | $179' }
तुमचे ऑफिस कुठे आहे?: पुणे, महाराष्ट्र | पुणे येथ | पुणे, भारत
पत्ता पाठवा तुमचा: पुणे, महाराष्ट्र | पुणे येथ | पुणे, भारत
शनिवारी ऑफिस चालू असतं का: सकाळी 8 ते संध्याकाळी 6
tumcha phone number dya: +91 00000 00000
तुमचा email id काय आहे: hello@example.com
चौकशी पाठवल्यावर उत्तर कधी मिळेल: 24 तास | 2 तास
tally madhla data erpnext madhe anta yeil ka: Excel मधून आणले जातात | आम्ही मायग्रेट करतो
आमचा stock Excel मध्ये आहे, तो migrate होईल का: Excel मधून आणले जातात | आम्ही मायग्रेट करतो
amhi tally vaparto, tyala connect hoil ka: यात Tally, Zoho
ERPNext मध्ये e-way bill निघतं का: ई-वे बिल
erpnext la per user licence lagta ka: लायसन्स फी नसते
erp chalu vhayla kiti vel lagel: 8 ते 16 आठवडे
chatbot किती दिवसात सुरू होईल: 2 ते 4 आठवडे
ghatlele paise kiti mahinyat vasul hotil: 6 ते 18 महिने
chatbot kitila ahe >> ani setup la kiti divas lagtil: 2 ते 4 आठवडे
bot la hindi samjte ka: हिंदी, मराठी किंवा मिश्र
bot WhatsApp वर चालतो का: WhatsApp Business वर | वेबसाइट आणि WhatsApp
bot freshdesk la jodta yeto ka: Freshdesk
ratri customer che msg yetat, tyana uttar dyayla kahi ahe ka: कोणत्याही वेळी उत्तर | यांसाठी चॅटबॉट
आमचा भोसरीत कारखाना आहे, आमच्यासाठी काय आहे: मशीन शॉप आणि पार्ट | बिल ऑफ मटेरियल तपासते | एकाच प्रकारच्या पार्टचा स्टॉक
job work la gelela maal track karta yeil ka: प्रत्येक लॉट चलनावर | बाकी चलनाचे दिवस | जॉब वर्क चलनांचा हिशोब
maza chakan la machine shop ahe, kahi upyog hoil ka: मशीन शॉप आणि पार्ट | बिल ऑफ मटेरियल तपासते | एकाच प्रकारच्या पार्टचा स्टॉक
शिफ्टचा रिपोर्ट आणि रिजेक्शनची नोंद आपोआप होईल का: मशीननुसार नोंद
amcha data leak tr honar nahi na: गोपनीय आणि सुरक्षित | एन्क्रिप्ट केलेली
NDA sign करता का: NDA मागा
एआयने चूक केली तर काय: ड्राफ्ट म्हणून सेव्ह | प्रत्येक पायरीची नोंद
staff la training deta ka: ट्रेनिंग देतो | कामानुसार ट्रेनिंग
तुम्ही मोबाईल ॲप बनवता का: Android आणि iOS | मोबाइल ॲप्लिकेशन
amcha business chota ahe, tari kaam karal ka: छोटा व्यवसाय सहसा | छोट्या व्यवसाया
नमस्कार साहेब: आठवडा खाणारे काम याबद्दल विचारा
namskar: आठवडा खाणारे काम याबद्दल विचारा
धन्यवाद, समजलं: तुमचेही आभार
mala mansashi bolaycha ahe: { says: तुमचा ईमेल आयडी द्या, team: true }
हॉस्पिटलसाठी तुमच्याकडे काही आहे का: { page: /industries/healthcare | /case-studies/mswaasth-insurance-claims }
maza davakhana ahe, opd booking sathi kahi ahe ka: { page: /industries/healthcare }
coaching class साठी काय करू शकता: { page: /industries/education }
amcha restaurant ahe, food cost kadhta yeil ka: { page: /industries/restaurant }
builder sathi RERA che kahi ahe ka: { page: /industries/realestate }
बांधकाम कॉन्ट्रॅक्टरची RA bills बनवता येतील का: { page: /industries/construction }
तुमच्या केस स्टडी दाखवा:
  {
    page: /portfolio | /proven-track-record | /about | /case-studies/crm-erp-setup | /case-studies/enertech-support-bot | /case-studies/government-appeals-ocr | /case-studies/hrms-implementation | /case-studies/mswaasth-insurance-claims | /case-studies/vendor-negotiation-bot,
  }
Enertech साठी तुम्ही काय केलं: { page: /case-studies/enertech-support-bot }
gym sathi kahi software ahe ka: { page: /industries/fitness }
crm indiamart la connect hoto ka: { page: /ai-crm }
आमची travel agency आहे, काही उपयोग होईल का: { page: /industries/travel }
आज पुण्यात पाऊस पडेल का: { declines: true }
सोन्याचा आजचा भाव काय आहे: { declines: true }
kalchi match kon jinkla: { declines: true }
पुरणपोळी कशी करायची: { declines: true }
pune mumbai train kiti vajta ahe: { declines: true }
२ BHK flat भाड्याने पाहिजे कोथरूडला: { declines: true }
petrol cha rate kay ahe aaj: { declines: true }
