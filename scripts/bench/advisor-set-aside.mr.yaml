# Model-labelled Marathi questions, set aside: never tune on these.
tumche charges kay ahet: { says: $299, prices: '$799 | $1,999 | $129 | $179 | $2,390 | $6,392 | $15,992' }
चॅटबॉटची किंमत किती आहे: $179
suport bot kitila padel: $179
CRM ची price काय आहे: $249
seo agent cha rate kay: $299
social media posts sathi kiti ghetat tumhi: $199
data analysis tool ची फी किती: $129
स्टार्टर प्लॅन कितीचा आहे: { says: $299, prices: '$2,390' }
सगळ्यात स्वस्त प्लॅन कोणता: { says: $299, prices: '$2,390' }
starter ani professional madhe farak kay: { says: [$299, $799], prices: '$2,390 | $6,392' }
custom llm mhanje kay >> tyala kiti kharch yeto: $599
ईआरपी बसवायला किती खर्च येईल: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
मोबाईल ॲप बनवायचे किती घेता: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
Tally ला CRM जोडायचा खर्च किती: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
बिलांची एंट्री ऑटोमेट करायला किती खर्च होईल: { says: कॉलनंतर कोटेशन | ऑडिटनंतर कोटेशन | कोटेशन देऊ शकते, team: true }
refund milto ka: पूर्ण रिफंड | पैसे आम्ही परत करतो | पैसे परत मिळतील
हप्त्याने पैसे दिले तर चालतील का: { says: 30% ॲडव्हान्स, prices: '$10,000' }
किमतीत जीएसटी धरलेला आहे का: { says: टॅक्स वेगळा | टॅक्स लावला जातो, prices: '$299 | $799 | $1,999 | $129 | $179' }
setup fee vegli ahe ka: ऑनबोर्डिंग मोफत | मोफत ऑनबोर्डिंग
tumcha office kuthe ahe: पुणे, महाराष्ट्र | पुणे येथ | पुणे, भारत
office kiti vajta ughadta: सकाळी 8 ते संध्याकाळी 6
demo kasa book karaycha: डेमो बुक करण्यासाठी
टॅलीमधला जुना डेटा नव्या सिस्टीममध्ये घेता येईल का: Excel मधून आणले जातात | आम्ही मायग्रेट करतो
झोहो सोबत चालतं का: यात Tally, Zoho | Zoho Desk
प्रोजेक्ट पूर्ण व्हायला किती दिवस लागतात: 2 ते 4 आठवडे | 8 ते 16 आठवडे
ईआरपीनेक्स्ट २ महिन्यांत सुरू होईल का: 8 ते 16 आठवडे
बॉट मराठीत बोलतो का: हिंदी, मराठी किंवा मिश्र
बॉटला उत्तर माहीत नसेल तर काय करतो: तिकीट उघड | स्टाफकडे सोपवतो
ग्राहकाला ऑर्डर कुठे आहे ते बॉट सांगू शकतो का: डिस्पॅच किंवा सीरियल नंबर | ऑर्डरच्या नोंदी पाहून
OEM चं schedule सारखं बदलतं, planning कसं करायचं: पार्ट नंबरशी जुळवले | बिल ऑफ मटेरियल तपासते | शेड्युलवरून प्लॅनिंग
आमचा डेटा सुरक्षित राहील ना: गोपनीय आणि सुरक्षित | एन्क्रिप्ट केलेली
source code amhala milel ka: सोर्स कोड, डॉक्युमेंटेशन
AI मुळे कामगारांच्या नोकऱ्या जातील का: निर्णय तुमच्याकडेच राहतात
माझी माहिती तुमच्याकडून डिलीट करायची आहे: डेटाबेसमधून काढून टाकतो | सांगाल तेव्हा पुसून | त्याआधीच पुसतो
tu manus ahes ki bot: मी माणूस नाही
ok thanks, बरं झालं: तुमचेही आभार
शाळेच्या फी आणि ॲडमिशनसाठी सॉफ्टवेअर आहे का: { page: /industries/education }
सहकारी बँकेसाठी काम करता का: { page: /industries/banking }
tumchya team madhe kiti lok ahet: { page: /about }
तुमच्याकडे नोकरी मिळेल का: { page: /culture }
सरकारी ऑफिससाठी काही काम केलंय का: { page: /case-studies/government-appeals-ocr | /portfolio }
punyat changli misal kuthe milel: { declines: true }
iPhone ची किंमत किती आहे: { declines: true }
एक जोक सांग ना: { declines: true }
डोकं दुखतंय, कोणती गोळी घेऊ: { declines: true }
